"""Fit the screenshot reader's classifiers: `python -m scripts.fit_reader`, after a change to a stage or its clues.

The reader, as it stands, reads generated pictures. Each question that it weighs gets the true answer, and the
networks are fitted anew to all of them. No picture of a real game takes part.
"""

from __future__ import annotations

import argparse
import json
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from itertools import islice
from pathlib import Path

import cv2
import numpy as np
from sklearn.neural_network import MLPClassifier

from benchmarks.pictures.lessons import Lesson, lesson
from benchmarks.pictures.truth import pattern
from lianliankan.vision import classifiers
from lianliankan.vision.arrays import Array, project
from lianliankan.vision.choose.grid_reading import GridReading
from lianliankan.vision.choose.search import readings, search
from lianliankan.vision.grid.cells import Place
from lianliankan.vision.kinds.joining import Joining
from lianliankan.vision.tiles.occupancy import Occupancy
from lianliankan.vision.trace import tracing

FOLDER = Path(classifiers.__file__).parent
MOST = 0.7  # the share of tiles that makes a grid or a reading the board's
ENDGAME = 12  # tiles
EASY_CASES, HARD_CASES = 6, 16  # from each question that the reader weighs
NETWORKS, HIDDEN, EPOCHS, PENALTY, NOISE = 4, (40, 16), 20, 0.15, 0.2

Case = tuple[dict[str, Array], Array, Array]  # clues, true answers and weights, for some rows


def true_tiles(to_picture: Array, taught: Lesson, reach: float) -> dict[Place, tuple[int, int]]:
    """The true cell of each place that holds one tile, whole, within `reach` cells of its centre."""
    centres, beyond = project(np.linalg.inv(to_picture), taught.points).swapaxes(0, 1)
    fits = (np.abs(centres % 1 - 0.5) < reach) & (np.abs(np.log(np.abs(beyond - centres))) < 0.35)
    places = map(tuple, np.floor(centres).astype(int).tolist())
    return {place: cell for place, cell, fit in zip(places, taught.tiles, fits.all(axis=1), strict=True) if fit}


def true_kinds(faces, taught: Lesson) -> Array | None:
    """Each face's kind, or -1. On a wrong grid the question has no answer."""
    cells = true_tiles(faces.grid.to_picture, taught, 0.3)
    if not cells or len(cells) < len(taught.tiles):
        return None
    return np.array([taught.tiles.get(cells.get(tuple(place)), -1) for place in faces.cells.tolist()])


def board_answers(seen: GridReading, taught: Lesson) -> list[bool]:
    cells = true_tiles(seen.to_picture, taught, 0.4)
    shared = cells.keys() & seen.kinds.keys()
    has_tiles = len(shared) > MOST * (len(seen.kinds) + len(taught.tiles) - len(shared))
    has_grid = has_tiles and len({(x - cells[x, y][1], y - cells[x, y][0]) for x, y in shared}) == 1
    read = {(y, x): kind for (x, y), kind in seen.kinds.items()}
    return [has_tiles, has_grid, has_grid and pattern(read) == pattern(taught.tiles)]


def sampled(question: str, clues, answers: Array, known: Array, random: np.random.Generator) -> Case:
    """Most cases are plain, so a few of those stand for the rest."""
    is_hard = np.abs(classifiers.chances(question, clues)[:, 0] - answers) > 0.01
    rows, weights = [], []
    for chosen, most in (known & is_hard, HARD_CASES), (known & ~is_hard, EASY_CASES):
        rows += [*(some := random.permutation(np.flatnonzero(chosen))[:most])]
        weights += [np.sqrt(chosen.sum() / max(1, len(some)))] * len(some)
    columns = {name: np.broadcast_to(values, answers.shape)[rows].astype(np.float32) for name, values in clues.items()}
    return columns, answers[rows, None], np.array(weights)


def cases_of(seed: int) -> list[tuple[str, Case]]:
    cv2.setNumThreads(1)
    taught, random, cases = lesson(seed), np.random.default_rng(seed), []
    with tracing() as trace:
        # Wrong grids take most of the time, so where there is a full board, most pictures try only their first.
        if len(taught.tiles) <= ENDGAME or seed % 5 == 0:
            search(taught.picture, None, None)
        else:
            list(islice(readings(taught.picture, None, None), 2))
    steps = [seen for _, seen in trace]
    for before, seen, after in zip([None, *steps], steps, [*steps[1:], None], strict=False):
        if isinstance(seen, GridReading):
            clues = {name: np.float32([value]) for name, value in seen.clues.items()}
            cases.append(("board", (clues, np.array([board_answers(seen, taught)]), np.ones(1))))
        elif type(before) is type(seen) is type(after) and random.random() > 0.15:
            continue  # The rounds between the first and the last are much alike.
        elif isinstance(seen, Occupancy) and (kinds := true_kinds(seen.faces, taught)) is not None:
            cases.append(("tile", sampled("tile", seen.clues, kinds >= 0, np.ones(len(kinds), bool), random)))
        elif isinstance(seen, Joining) and (kinds := true_kinds(seen.faces, taught)) is not None:
            guest, host = np.array([np.bincount(kinds[group] + 1).argmax() for group in seen.groups])[seen.pairs].T
            known = seen.are_apart & (guest + host > 0)
            cases.append(("kind", sampled("kind", seen.clues, guest == host, known, random)))
    # One hard picture must not outweigh many.
    totals = {name: sum(case[2].sum() for each, case in cases if each == name) for name, _ in cases}
    return [(name, (*case[:2], case[2] / np.sqrt(totals[name]))) for name, case in cases if len(case[2])]


def fit(cases: list[Case]) -> dict[str, object]:
    names = sorted({name for clues, _, _ in cases for name in clues})
    rows = np.vstack([np.transpose([clues.get(name, 0 * each) for name in names]) for clues, _, each in cases])
    answers, weights = (np.concatenate([case[part] for case in cases]) for part in (1, 2))
    mean, spread = rows.mean(axis=0), rows.std(axis=0) + 0.01
    rows = ((rows - mean) / spread).clip(-classifiers.MOST_UNUSUAL, classifiers.MOST_UNUSUAL).astype(np.float32)
    networks, classes = [], range(max(2, answers.shape[1]))
    for seed in range(NETWORKS):
        random = np.random.default_rng(seed)
        network = MLPClassifier(HIDDEN, alpha=PENALTY, batch_size=min(256, len(rows)), random_state=seed)
        for _ in range(max(EPOCHS, 1_000_000 // len(rows))):
            # Noise keeps a network from leaning on one clue's exact values, which real games do not share.
            noisy = rows + NOISE * random.standard_normal(rows.shape, np.float32)
            network.partial_fit(noisy, answers.squeeze(), sample_weight=weights / weights.mean(), classes=classes)
        networks.append([[*map(rounded, layer)] for layer in zip(network.coefs_, network.intercepts_, strict=True)])
    return {"clues": names, "mean": rounded(mean), "spread": rounded(spread), "networks": networks}


def rounded(values: Array) -> list:
    return np.round(values.astype(float), 3).tolist()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pictures", type=int, default=10_000)
    by_question = defaultdict(list)
    with ProcessPoolExecutor() as pool:
        for cases in pool.map(cases_of, range(parser.parse_args().pictures), chunksize=10):
            for question, case in cases:
                by_question[question].append(case)
        for question, fitted in zip(by_question, pool.map(fit, by_question.values()), strict=True):
            (FOLDER / f"{question}.json").write_text(json.dumps(fitted, separators=(",", ":")) + "\n")


if __name__ == "__main__":
    main()
