"""Writes the levels to the file that is named: `python -m scripts.journey levels.json`."""

import argparse
import json
from pathlib import Path

from scripts.journey.chapters import briefs
from scripts.journey.entries import entry


def file_text(entries: list[dict[str, object]]) -> str:
    lines = ",\n".join(json.dumps(each, separators=(",", ":")) for each in entries)
    return f'{{"version":1,"levels":[\n{lines}\n]}}\n'


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m scripts.journey", description="Make the Journey's levels.")
    parser.add_argument("file", type=Path, help="where to write them; the released file is never replaced")
    parser.add_argument("numbers", type=int, nargs="*", help="the levels to make; all by default")
    arguments = parser.parse_args()
    if arguments.file.exists():
        parser.error(f"{arguments.file} exists")
    entries = []
    for brief in briefs():
        if not arguments.numbers or brief.number in arguments.numbers:
            entries.append(entry(brief))
            aim = "" if brief.win_rate is None else f", aiming for {brief.win_rate:.1%}"
            print(f"{brief.number} {brief.chapter}, {brief.name}: {entries[-1]['win_rate']:.1%}{aim}", flush=True)
    arguments.file.write_text(file_text(entries), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
