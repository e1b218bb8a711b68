"""How often the screenshot reader is exact, how often it is wrong without saying so, and what it costs."""

import os
import statistics
import time
from collections import Counter, defaultdict
from pathlib import Path
from unittest import mock

import cv2
from PIL import Image

from benchmarks.common import alone, heading, row
from benchmarks.pictures import capture, generate
from benchmarks.pictures.truth import labelled_screenshots, pattern
from lianliankan.errors import PictureError
from lianliankan.vision import read_picture

SCREENSHOTS = Path(__file__).resolve().parents[2] / "shared" / "screenshots"
# Seeds below this one are for development and tests. Look at none from here on, or the figure stops being a fair one.
FIRST_FRESH_SEED = 1_000_000
OUTCOMES = ("Exact", "Exact, with doubts", "Wrong, with doubts", "No board found", "Wrong in silence")


def outcome(data: bytes, tiles: dict) -> str:
    try:
        reading = read_picture(data)
    except PictureError:
        return "No board found"
    if pattern(reading.board.tiles()) == pattern(tiles):
        return "Exact, with doubts" if reading.doubtful else "Exact"
    return "Wrong, with doubts" if reading.doubtful else "Wrong in silence"


def tally(title: str, outcomes: list[str]) -> None:
    counts = Counter(outcomes)
    row(title, f"{counts['Exact'] + counts[OUTCOMES[1]]} of {len(outcomes)}", *(counts[name] for name in OUTCOMES[1:]))


def tally_heading(title: str) -> None:
    heading(title, "Exact", "Of those, with doubts", *OUTCOMES[2:])


def other_games() -> None:
    pictures = labelled_screenshots(SCREENSHOTS)
    if not pictures:
        print("\nSkipped: the screenshots of other games are not beside the project, in ../shared/screenshots.")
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
    generated(20 if quick else 200)
    cost(2 if quick else 10)
