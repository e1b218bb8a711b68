"""A job and its reply as bytes, for runners whose workers have a Python of their own."""

import logging
import pickle
import traceback
from typing import Any

from lianliankan.errors import LianliankanError
from lianliankan.service.runtime import JobError

_log = logging.getLogger(__name__)


def perform(job: bytes) -> bytes:
    """`job` is a pickled function and its arguments."""
    try:
        function, arguments = pickle.loads(job)
        return pickle.dumps(("done", function(*arguments)))
    except LianliankanError as error:
        return pickle.dumps(("refused", error))
    except Exception:
        return pickle.dumps(("failed", traceback.format_exc()))


def unpack(reply: bytes) -> Any:
    outcome, value = pickle.loads(reply)
    if outcome == "refused":
        raise value
    if outcome == "failed":
        _log.error("A job failed:\n%s", value)
        raise JobError("The work failed; the log has the details.")
    return value
