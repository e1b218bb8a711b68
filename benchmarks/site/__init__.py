"""The static site as a visitor meets it, in Chromium, from a host on the loopback interface. It needs Linux."""

from benchmarks.site import memory, moves, race, visits


def main(quick: bool = False) -> None:
    for part in (visits, moves, race, memory):
        part.main(quick)
