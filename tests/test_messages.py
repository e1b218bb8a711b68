import pickle

from lianliankan.errors import BoardFormatError
from lianliankan.messages import Message


def test_a_message_is_text_that_keeps_its_code_through_an_error_and_a_worker():
    error = BoardFormatError(Message("row", "line {line} has {cells!r}", line=7, cells="{a}"), 7)
    message = Message.of(pickle.loads(pickle.dumps(error)))
    assert (message, str(error)) == ("line 7 has '{a}'", "line 7 has '{a}'")
    assert (message.code, message.values) == ("row", {"line": 7, "cells": "{a}"})


def test_text_with_no_code_stands_as_it_is():
    assert [(message.code, message) for message in map(Message.of, ["{a}", ValueError("{a}")])] == [("text", "{a}")] * 2
