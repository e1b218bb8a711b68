"""`lianliankan solve` on many boards: a table, and a summary."""

import os
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from lianliankan import solver
from lianliankan.cli import console
from lianliankan.cli.cores import on_all_cores
from lianliankan.cli.options import SourceOptions, Status
from lianliankan.cli.solve_json import grade_json, result_json
from lianliankan.cli.sources import load_levels
from lianliankan.errors import BoardFormatError, LianliankanError
from lianliankan.files.lines import MAX_LEVELS
from lianliankan.files.questions import Level

Answer = dict[str, Any]

_WORDS = {"solvable": "solvable", "unsolvable": "unsolvable", "unknown": "undecided", "error": "not read"}
_STYLES = {"solvable": "green", "unsolvable": console.BAD, "unknown": console.UNSURE, "error": console.BAD}
# What lies in a game's folder of levels without being one.
_NO_LEVEL = re.compile(r"\..*|readme.*|licen[cs]e.*|thumbs\.db|desktop\.ini|.*\.(?:meta|tsx|import)", re.IGNORECASE)


def solve_pack(
    files: Sequence[tuple[str, bytes | None]], options: SourceOptions, seconds: float, graded: bool, as_json: bool
) -> Status:
    """`files` are names, each with its bytes if those have been read."""
    levels: list[tuple[str, Level]] = []
    for name, level in _levels(files, options):
        levels.append((name, replace(level, number=len(levels) + 1)))
        if len(levels) > MAX_LEVELS:
            raise LianliankanError(f"one run solves at most {MAX_LEVELS:,} boards; give the files in several runs")
    job, answers = partial(_answer, seconds, graded), []
    with closing(on_all_cores(job, levels, len(levels), "Solving", is_printed=as_json)) as found:
        for answer in found:
            if as_json:
                console.write_json(answer)
            answers.append(answer | {"moves": len(answer.get("moves", ())), "best_moves": ()})
    notes = Counter(note for _, level in levels if level.board for note in level.board.notes)
    for note, count in notes.most_common(10):
        console.note(f"In {console.count(count, 'board')}: {note}")
    verdicts = Counter(answer["verdict"] for answer in answers)
    counts = ", ".join(f"{verdicts[verdict]:,} {word}" for verdict, word in _WORDS.items() if verdicts[verdict])
    if not as_json:
        _write_table(answers, graded, len({name for name, _ in levels}) > 1)
    (console.note if as_json else console.write)(f"{console.count(len(answers), 'board')}: {counts}.")
    statuses = {"unsolvable": Status.NO, "unknown": Status.UNDECIDED, "error": Status.BAD_INPUT}
    return next((status for verdict, status in statuses.items() if verdicts[verdict]), Status.DONE)


def _levels(files: Sequence[tuple[str, bytes | None]], options: SourceOptions) -> Iterator[tuple[str, Level]]:
    for given, data in files:
        for name in _files_in(given) if os.path.isdir(given) else [given]:
            try:
                yield from ((name, level) for level in load_levels(name, options, data))
            except LianliankanError as error:
                yield name, Level(1, "", error=BoardFormatError(str(error).removeprefix(f"{name}: ")))


def _files_in(folder: str) -> list[str]:
    """In the order that a person would number them: level2 before level10."""
    paths = (path for path in Path(folder).rglob("*") if path.is_file())
    names = [str(path) for path in paths if not any(map(_NO_LEVEL.fullmatch, path.relative_to(folder).parts))]
    if not names:
        raise LianliankanError(f"the folder {folder} holds no board file")
    return sorted(names, key=lambda name: re.sub(r"\d+", lambda digits: digits[0].zfill(20), name))


def _answer(seconds: float, graded: bool, order: tuple[str, Level]) -> Answer:
    name, level = order
    answer: Answer = {"level": level.number, "file": name, "place": level.place}
    if not (board := level.board):
        return answer | {"verdict": "error", "error": str(level.error)}
    answer |= {"rows": board.rows, "cols": board.cols, "notes": board.notes}
    return answer | result_json(solver.solve(board, seconds)) | (grade_json(board) if graded else {})


def _write_table(answers: list[Answer], graded: bool, names_files: bool) -> None:
    rows = [["Level", "Place", "Size", "Verdict", "Moves", *["Win rate", "Par"] * graded, ""]]
    for answer in answers:
        place = ", ".join(filter(None, [answer["file"] * names_files, answer["place"]]))
        size = f"{answer['rows']} × {answer['cols']}" if "rows" in answer else ""
        grade, par = answer.get("grade"), answer.get("par_seconds")
        grades = [f"{grade['win_rate']:.0%}" if grade else "", f"{par // 60}:{par % 60:02}" if par else ""]
        why = " ".join(answer.get("error", (answer.get("reason") or {}).get("message", "")).split())
        verdict, moves = _WORDS[answer["verdict"]], str(answer["moves"] or "")
        rows.append([str(answer["level"]), place, size, verdict, moves, *grades * graded, why])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row, style in zip(rows, ["bold", *(_STYLES[answer["verdict"]] for answer in answers)], strict=True):
        console.write("  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip(), style)
    console.write()
