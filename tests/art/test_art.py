import io
import itertools

import pytest
import resvg_py
from PIL import Image, ImageChops, ImageStat

from lianliankan import art
from lianliankan.errors import LianliankanError

every_set = pytest.mark.parametrize("tile_set", art.TILE_SETS)


@every_set
def test_each_dealt_kind_has_a_face_of_its_own(tile_set):
    assigned = art.assign_faces([str(number) for number in range(1, 43)], tile_set)
    assert tuple(assigned.values()) == art.faces(tile_set)[:42]
    assert len(set(assigned.values())) == 42


@every_set
def test_every_name_and_character_finds_its_face(tile_set):
    for face in art.faces(tile_set):
        for kind in (face.id, face.character, face.character + "\ufe0f", face.names["en"].title(), face.names["zh"]):
            assert art.assign_faces([kind], tile_set) == {kind: face}


def test_two_kinds_never_share_a_face_whatever_their_order():
    for kinds in itertools.permutations(["1", "panda", "🐼", "熊猫"]):
        assert [kind for kind, face in art.assign_faces(kinds).items() if face] == ["panda"]


def test_other_kinds_have_no_face():
    kinds = ["A", "0", "01", "999", "²", "../faces"]
    assert art.assign_faces(kinds) == dict.fromkeys(kinds)


def test_an_unknown_set_is_refused():
    with pytest.raises(LianliankanError, match="pictures, mahjong, food, ink"):
        art.assign_faces(["1"], "cards")


@every_set
def test_faces_differ_without_colour_on_a_small_tile(tile_set):
    def grey(face):
        png = resvg_py.svg_to_bytes(svg_string=face.svg, width=32, background="white", skip_system_fonts=True)
        return Image.open(io.BytesIO(bytes(png))).convert("L")

    pictures = {face.id: grey(face) for face in art.faces(tile_set)}
    for a, b in itertools.combinations(pictures, 2):
        assert ImageStat.Stat(ImageChops.difference(pictures[a], pictures[b])).rms[0] > 25, (a, b)
