"""Finds the page's catalogues, so that a new language is one new file."""

import json
from functools import cache
from pathlib import Path

SCRIPT = "locales/languages.js"
_FOLDER = Path(__file__).parents[1] / "web" / "locales"


def languages_script() -> str:
    return f"export const LANGUAGES = {json.dumps([file.stem for file in _catalogues()])};\n"


@cache
def in_every_language(key: str) -> str:
    """For a reader who cannot get at the page."""
    return "\n".join(json.loads(file.read_bytes())[key] for file in _catalogues())


def _catalogues() -> list[Path]:
    return sorted(_FOLDER.glob("*.json"), key=lambda file: (file.stem != "en", file.stem))
