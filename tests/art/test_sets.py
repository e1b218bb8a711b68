"""The folders of faces as they ship: complete, free of repeats, and easy to tell apart without colour."""

import io
import itertools
from collections import Counter
from functools import cache
from pathlib import Path

import pytest
import resvg_py
from PIL import Image, ImageChops, ImageStat

from lianliankan import art
from lianliankan.game.groups import FLOWERS, SEASONS

ART = Path(art.__file__).parent
SIZES = {"pictures": 48, "mahjong": 42, "food": 48, "ink": 48}
IVORY = "#fbf4e2"


def rows(tile_set: str) -> list[list[str]]:
    return [line.split("\t") for line in (ART / tile_set / "faces.tsv").read_text(encoding="utf-8").splitlines()]


@cache
def greys(tile_set: str, width: int = 36) -> dict[str, Image.Image]:
    def grey(face_id: str) -> Image.Image:
        svg = (ART / tile_set / f"{face_id}.svg").read_text(encoding="utf-8")
        png = resvg_py.svg_to_bytes(svg_string=svg, width=width, background=IVORY, skip_system_fonts=True)
        return Image.open(io.BytesIO(bytes(png))).convert("L")

    return {face_id: grey(face_id) for face_id, *_ in rows(tile_set)}


def distance(a: Image.Image, b: Image.Image) -> float:
    """The root mean square difference in grey level, from 0 to 255."""
    return ImageStat.Stat(ImageChops.difference(a, b)).rms[0]


def closest_pair(pictures: dict[str, Image.Image]) -> tuple[float, str, str]:
    return min((distance(pictures[a], pictures[b]), a, b) for a, b in itertools.combinations(pictures, 2))


@pytest.mark.parametrize(("tile_set", "size"), SIZES.items())
def test_a_folder_holds_exactly_its_listed_faces(tile_set, size):
    listed = [f"{face_id}.svg" for face_id, _character, _english, _chinese in rows(tile_set)]
    assert len(listed) == size
    assert sorted(listed) == sorted(path.name for path in (ART / tile_set).glob("*.svg"))


def test_no_id_character_or_name_belongs_to_two_faces():
    every_row = (row for table in ART.glob("*/faces.tsv") for row in rows(table.parent.name))
    uses = Counter(label for row in every_row for label in {text.lower().replace("\ufe0f", "") for text in row})
    assert [label for label, count in uses.items() if count > 1] == []


@pytest.mark.parametrize(("tile_set", "least"), [("food", 34), ("ink", 57)])
def test_any_two_faces_differ_without_colour(tile_set, least):
    gap, *pair = closest_pair(greys(tile_set))
    assert gap > least, pair


def test_ink_faces_differ_by_shape_alone():
    shapes = {face_id: grey.point(lambda level: 255 * (level > 150)) for face_id, grey in greys("ink").items()}
    gap, *pair = closest_pair(shapes)
    assert gap > 85, pair


@pytest.mark.parametrize(("tile_set", "least"), [("food", 38), ("ink", 62)])
def test_no_face_is_pale_on_ivory(tile_set, least):
    blank = Image.new("RGB", (36, 36), IVORY).convert("L")
    assert [face_id for face_id, grey in greys(tile_set).items() if distance(grey, blank) <= least] == []


def test_mahjong_has_the_34_kinds_and_the_flowers_and_seasons():
    assert sorted(ord(character) for _, character, *_ in rows("mahjong")) == list(range(0x1F000, 0x1F02A))


@pytest.mark.parametrize("group", [FLOWERS, SEASONS], ids=["flowers", "seasons"])
def test_a_flower_or_season_looks_most_like_its_own_group(group):
    # A face fills four fifths of a 26 px tile.
    pictures = greys("mahjong", 21)
    for face_id in group:
        nearest = sorted((distance(pictures[face_id], picture), other) for other, picture in pictures.items())
        assert {other for _, other in nearest[:4]} == set(group), face_id
