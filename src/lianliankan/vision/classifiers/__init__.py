"""Three small networks weigh named clues: is this a tile, are these one kind, and is this reading the board?

scripts/fit_reader.py fits them to generated pictures, and writes their weights beside this file.
"""

import json
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Any

import numpy as np

from lianliankan.vision.arrays import Array

Clues = Mapping[str, Any]  # each a number for every case, or one for all; a clue that is left out is 0

LIKELY = 0.5  # A greater chance is a yes.
MOST_UNUSUAL = 5  # standard deviations. A stranger clue counts no more, since nothing was learnt out there.


def chances(question: str, clues: Clues) -> Array:
    """A row for each case, with the chance of a yes to each part of the question."""
    names, mean, spread, networks = _classifier(question)
    cases = np.column_stack(np.broadcast_arrays(*(clues.get(name, 0) for name in names)))
    answers = []
    for layers in networks:
        values = ((cases - mean) / spread).clip(-MOST_UNUSUAL, MOST_UNUSUAL)
        for weights, bias in layers:
            values = (odds := values @ weights + bias).clip(0)
        answers.append(1 / (1 + np.exp(-odds.clip(-30, 30))))
    return np.asarray(np.mean(answers, axis=0))


@cache
def _classifier(question: str) -> tuple[list[str], Array, Array, list[list[list[Array]]]]:
    stored = json.loads((files(__package__) / f"{question}.json").read_bytes())
    networks = [[[*map(np.array, layer)] for layer in layers] for layers in stored["networks"]]
    return stored["clues"], np.array(stored["mean"]), np.array(stored["spread"]), networks
