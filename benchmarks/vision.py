"""How often the screenshot reader is exact, how often it is wrong without saying so, and what it costs."""

import io
import os
import statistics
import time
from collections import Counter, defaultdict
from pathlib import Path
from random import Random
from unittest import mock

import cv2
import numpy as np
from PIL import Image

from benchmarks.common import alone, heading, row
from benchmarks.pictures import Playthrough, Sample, capture, generate
from benchmarks.pictures.copies import COPIES
from benchmarks.pictures.truth import labelled_screenshots, pattern, wrong_cells
from lianliankan.errors import PictureError
from lianliankan.vision import Reading, read_picture

SHARED = Path(__file__).resolve().parents[2] / "shared"
# Seeds below this one are for development and tests. Look at none from here on, or the figure stops being a fair one.
FIRST_FRESH_SEED = 1_000_000
SEEDS_OF_COPIES = ("", "unseen ")
OUTCOMES = ("Exact", "Exact, with doubts", "Wrong, with doubts", "No board found", "Wrong in silence")


def outcome(data: bytes, tiles: dict) -> str:
    try:
        reading = read_picture(data)
    except PictureError:
        return "No board found"
    if pattern(read := reading.board.tiles()) == pattern(tiles):
        return verdict(True, has_doubts=bool(reading.doubtful))
    # A doubt elsewhere would not lead anyone to the mistake.
    return verdict(False, has_doubts=not wrong_cells(read, tiles).isdisjoint(reading.doubtful))


def verdict(is_exact: bool, *, has_doubts: bool) -> str:
    if is_exact:
        return "Exact, with doubts" if has_doubts else "Exact"
    return "Wrong, with doubts" if has_doubts else "Wrong in silence"


def tally(title: str, outcomes: list[str]) -> None:
    counts = Counter(outcomes)
    row(title, f"{counts['Exact'] + counts[OUTCOMES[1]]} of {len(outcomes)}", *(counts[name] for name in OUTCOMES[1:]))


def tally_heading(title: str) -> None:
    heading(title, "Exact", "Of those, with doubts", *OUTCOMES[2:])


def other_games() -> None:
    found = labelled_screenshots(SHARED / "screenshots") | labelled_screenshots(SHARED / "pictures")
    pictures = {path: tiles for path, tiles in found.items() if "--" not in path.stem}
    if not pictures:
        print("\nSkipped: the screenshots of other games are not beside the project, in ../shared.")
        return
    versions = {
        "As they are": Path.read_bytes,
        "0.75 times the size": lambda path: capture.encoded(capture.rescaled(Image.open(path), 0.75)),
        "1.5 times the size": lambda path: capture.encoded(capture.rescaled(Image.open(path), 1.5)),
        "JPEG, quality 75": lambda path: capture.encoded(Image.open(path).convert("RGB"), "JPEG", 75),
    }
    tally_heading("Screenshots of other games")
    for title, version in versions.items():
        tally(title, [outcome(version(path), tiles) for path, tiles in pictures.items()])
    for seed in SEEDS_OF_COPIES:
        for name, copy in COPIES.items():
            copies = (
                (copy(Random(f"{seed}{name} {path.stem}"), Image.open(path).convert("RGB")), path) for path in pictures
            )
            title = f"{name.capitalize()} copies, {'fresh' if seed else 'as in development'}"
            tally(title, [outcome(data, pictures[path]) for data, path in copies])


def generated(count: int) -> None:
    everything, by_trait = [], defaultdict(lambda: defaultdict(list))
    for seed in range(FIRST_FRESH_SEED, FIRST_FRESH_SEED + count):
        sample = generate(seed)
        everything.append(outcome(sample.data, sample.tiles))
        for trait, value in sample.traits.items():
            by_trait[trait][value].append(everything[-1].startswith("Exact"))
    tally_heading("Generated pictures")
    tally("Fresh seeds", everything)
    heading("Trait", "Exact")
    for trait, values in by_trait.items():
        row(trait, ", ".join(f"{value} {sum(exact)}/{len(exact)}" for value, exact in sorted(values.items())))


def endgames(count: int) -> None:
    games = [Playthrough(seed) for seed in range(FIRST_FRESH_SEED, FIRST_FRESH_SEED + count)]
    tally_heading("Endgames, with no hints")
    for pairs in (6, 3, 2, 1):
        samples = [game.at(pairs) for game in games]
        tally(f"Pairs left: {pairs}", [outcome(sample.data, sample.tiles) for sample in samples])


def timed(sample: Sample, like: Reading | None = None) -> tuple[Reading | None, float]:
    """A reading of the pixels as a capture library hands them over, and its processor time."""
    pixels = np.asarray(Image.open(io.BytesIO(sample.data)))
    start = time.process_time()
    try:
        reading = read_picture(pixels, like=like)
    except PictureError:
        reading = None
    return reading, time.process_time() - start


def later_frames(count: int) -> None:
    """A frame is exact when each cell has the first reading's name for its kind, and a move is noted if made."""
    cv2.setNumThreads(1)
    outcomes, ratios = defaultdict(list), defaultdict(list)
    for seed in range(FIRST_FRESH_SEED, FIRST_FRESH_SEED + count):
        game = Playthrough(seed)
        full = game.at(game.pairs)
        first, first_seconds = timed(full)
        tiles = first.board.tiles() if first else {}
        if tiles.keys() != full.tiles.keys() or pattern(tiles) != pattern(full.tiles):
            continue
        names = {full.tiles[cell]: name for cell, name in tiles.items()}
        frames = {
            "One pair gone; the kinds are learnt": game.at(game.pairs - 1),
            "Half gone": game.at(game.pairs // 2),
            "Three pairs left": game.at(3),
            "The last pair": game.at(1),
            "Empty": game.at(0),
            "Half gone, window moved": game.at(game.pairs // 2, moved=(37, 22)),
            "Two pairs left, window moved by one cell": game.at(2, moved=(round(game.scene.pitch[0]), 0)),
        }
        for title, sample in frames.items():
            reading, seconds = timed(sample, first)
            ratios[title].append(first_seconds / seconds)
            if reading is None:
                outcomes[title].append("No board found")
                continue
            is_exact = reading.board.tiles() == {cell: names[kind] for cell, kind in sample.tiles.items()}
            codes = {note.code for note in reading.notes}
            is_exact &= ("picture.moved" in codes) == ("moved" in title)
            outcomes[title].append(verdict(is_exact, has_doubts=bool(codes - {"picture.moved"})))
    tally_heading("Later frames, read like the first")
    for title, results in outcomes.items():
        tally(title, results)
    heading("Times as fast as the first reading", "Median", "Least")
    for title, values in ratios.items():
        row(title, f"{statistics.median(values):.1f}", f"{min(values):.1f}")


def timed_readings(pictures: list[bytes]) -> list[tuple[float, float]]:
    """The processor time and the elapsed time of each reading, on one thread."""
    cv2.setNumThreads(1)
    seconds = []
    for data in pictures:
        processor, elapsed = time.process_time(), time.perf_counter()
        try:
            read_picture(data)
        except PictureError:
            print("One picture was refused; its time still counts.")
        seconds.append((time.process_time() - processor, time.perf_counter() - elapsed))
    return seconds


def cost(count: int) -> None:
    heading("Whole screen", "Pictures", "Median CPU time", "Most CPU time", "Most elapsed time", "Peak memory")
    for screen in ((1920, 1080), (3840, 2160)):
        seeds = range(FIRST_FRESH_SEED, FIRST_FRESH_SEED + count)
        pictures = [generate(seed, screen=screen, capture="exact").data for seed in seeds]
        with mock.patch.dict(os.environ, OPENBLAS_NUM_THREADS="1"):
            seconds, memory = alone(timed_readings, pictures)
        processor, elapsed = zip(*seconds, strict=True)
        times = statistics.median(processor), max(processor), max(elapsed)
        row(f"{screen[0]} × {screen[1]}", count, *(f"{value:.2f} s" for value in times), f"{memory:.0f} MB")


def main(quick: bool = False) -> None:
    other_games()
    generated(20 if quick else 500)
    endgames(4 if quick else 40)
    later_frames(4 if quick else 40)
    cost(2 if quick else 10)
