"""Jobs for the worker tests, in a module that is quick for a worker to import."""

from lianliankan.errors import BoardFormatError


def spin(started):
    started.touch()
    while True:
        pass


def refuse():
    raise BoardFormatError("not a board", line=7)
