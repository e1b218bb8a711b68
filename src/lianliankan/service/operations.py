"""The one way in. An operation is an async method, and its signature is all that is said about its wire format."""

import inspect
import logging
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, NamedTuple, TypeVar, get_type_hints

from lianliankan import validation
from lianliankan.errors import LianliankanError
from lianliankan.messages import Message
from lianliankan.service.problems import Problem
from lianliankan.service.runtime import JobError

_Method = TypeVar("_Method", bound=Callable[..., Any])

_OPERATIONS: dict[str, Callable[..., Any]] = {}
_log = logging.getLogger(__name__)


class Signature(NamedTuple):
    about: str
    parameters: dict[str, validation.Field]
    answer: Any


def operation(method: _Method) -> _Method:
    _OPERATIONS[method.__name__] = method
    return method


@cache
def signature(name: str) -> Signature:
    method = _OPERATIONS[name]
    kinds = get_type_hints(method, include_extras=True)
    _, *given = inspect.signature(method).parameters.values()
    defaults = {each.name: validation.REQUIRED if each.default is each.empty else each.default for each in given}
    parameters = {name: validation.Field(kinds[name], default) for name, default in defaults.items()}
    return Signature(inspect.getdoc(method) or "", parameters, kinds["return"])


class Dispatcher:
    def __init__(self, *parts: object) -> None:
        """It offers the operations of all its parts."""
        self._methods = {
            name: getattr(part, name)
            for part in parts
            for name, method in vars(type(part)).items()
            if name in _OPERATIONS and _OPERATIONS[name] is method
        }

    async def call(self, name: str, arguments: Mapping[str, object]) -> Any:
        """Check the arguments, and carry the operation out. Every failure is a `Problem`."""
        try:
            if name not in self._methods:
                raise Problem("not_found", f"There is no operation {name!r}.")
            return await self._methods[name](**validation.read_fields(signature(name).parameters, arguments))
        except Problem:
            raise
        except (LianliankanError, JobError) as error:
            raise Problem.of(error) from error
        except Exception as error:
            _log.exception("The operation %s failed.", name)
            raise Problem("internal_error", Message("internal", "The game met a fault of its own.")) from error
