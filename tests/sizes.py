"""A sweep runs at its full size with --slow, and otherwise at a quarter of it."""

import math

is_full = False


def sized(count):
    """How many of so many random cases to try."""
    return count if is_full else math.ceil(count / 4)


def sampled(cases):
    """Every fourth case, or all."""
    return list(cases)[:: 1 if is_full else 4]
