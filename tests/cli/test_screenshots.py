import sys
from pathlib import Path

import pytest
from PIL import Image

from lianliankan import WALL, Board
from tests.drawing.pictures import MARGIN, PITCH, reading_of

BOARD = Board.parse("1 1 2 3 4 2\n3 4 . 1 2 3\n4 2 3 . 1 4\n2 3 4 1 1 .\n4 . 3 2 . .")


@pytest.fixture(autouse=True)
def screenshot(folder):
    reading_of(BOARD).picture.save("shot.png")


@pytest.fixture
def doubtful(monkeypatch):
    monkeypatch.setattr("lianliankan.vision.read_picture", lambda *_, **__: reading_of(BOARD, [(1, 3)]))


def test_read_prints_the_board_file_and_draws_what_it_saw(cli):
    outcome = cli("read", "shot.png", "-o", "seen.jpg")
    assert (outcome.status, outcome.out.strip()) == (0, str(BOARD).strip())
    with Image.open("seen.jpg") as seen:
        assert seen.format == "JPEG"


def test_debug_draws_each_stage_even_where_no_board_is_found(cli):
    assert cli("read", "shot.png", "--debug", "stages").status == 0
    stages = [path.stem.partition("-")[2] for path in sorted(Path("stages").iterdir())]
    assert [*dict.fromkeys(stages)] == ["load", "repeats", "grid", "tiles", "joins", "kinds", "choice"]
    assert "not empty" in cli("read", "shot.png", "--debug", "stages").err
    Image.new("RGB", (300, 200)).save("blank.png")
    assert cli("read", "blank.png", "--debug", "none").status == 2
    assert Path("none", "01-load.png").exists()


def test_read_as_json_with_hints_and_rules(cli):
    result = cli("read", "shot.png", "--json", "--rows=5", "--cols=6", "--crop=60,60,420,360", "--shift=down").json
    assert Board.parse(result["board"]).grid == BOARD.grid
    assert result["rules"]["shift"] == "down"
    assert (result["grid"]["rows"], result["grid"]["cols"], result["doubtful"]) == (5, 6, [])
    assert result["grid"]["corners"][2] == pytest.approx([MARGIN + 6 * PITCH, MARGIN + 5 * PITCH], abs=6)


def test_a_picture_on_standard_input(cli):
    outcome = cli("link", "-", "A1", "B1", "--json", stdin=Path("shot.png").read_bytes())
    assert (outcome.json["linked"], outcome.json["warning"]) == (True, None)


@pytest.mark.parametrize("command", [["solve"], ["moves"], ["link", "A1", "B1"]])
def test_a_verdict_on_a_doubtful_reading_carries_a_warning(cli, doubtful, command):
    arguments = [command[0], "shot.png", *command[1:]]
    assert "Warning: This rests on a doubtful reading of D2" in cli(*arguments).err
    result = cli(*arguments, "--json").json
    assert result["doubtful"] == [[1, 3]]
    assert "D2" in result["warning"]


def test_a_doubtful_reading_is_still_done_and_is_marked(cli, doubtful):
    assert cli("read", "shot.png").status == 0
    assert "2  3 4 · 1?2 3" in cli("show", "shot.png").out


def test_a_doubt_goes_once_its_cell_is_called_a_wall(cli, doubtful):
    assert cli("read", "shot.png", "--wall", "1", "--json").json["doubtful"] == []


def test_a_kind_can_be_called_a_wall(cli, doubtful):
    assert Board.parse(cli("read", "shot.png", "--wall", "2").out)[0, 2] is WALL
    assert "changed nothing" in cli("read", "shot.png", "--wall", "9").err


@pytest.mark.parametrize("name", ["moves.gif", "moves.png"])
def test_moves_are_drawn_on_the_users_picture(cli, doubtful, name):
    assert cli("solve", "shot.png", "-o", name).status == 0
    with Image.open(name) as drawn, Image.open("shot.png") as shot:
        assert drawn.width == shot.width
        assert drawn.convert("RGB").getpixel((2, 2)) == pytest.approx(shot.getpixel((2, 2)), abs=12)


def test_a_picture_with_no_board(cli):
    Image.new("RGB", (300, 200), "white").save("blank.png")
    outcome = cli("solve", "blank.png")
    assert outcome.status == 2
    assert "no board" in outcome.err.lower()


def test_without_the_extra_the_message_gives_the_install_command(cli, monkeypatch):
    for name in [name for name in sys.modules if name.startswith("lianliankan.vision.")]:
        monkeypatch.delitem(sys.modules, name)
    monkeypatch.setitem(sys.modules, "numpy", None)
    outcome = cli("read", "shot.png")
    assert outcome.status == 2
    assert "pip install" in outcome.err
    assert "[vision]" in outcome.err


def test_a_verdict_says_which_rules_were_assumed(cli, doubtful):
    assert "assumed: --shift none, --ring, --turns 2. QQ" in cli("moves", "shot.png").err
    assert cli("moves", "shot.png", "--no-ring", "--turns=1", "--json").json["notes"] == [
        "A picture shows no rules, so these were assumed: --shift none."
    ]
    assert cli("moves", "shot.png", "--no-ring", "--turns=1", "--shift=up", "--json").json["notes"] == []


def test_a_phones_photo_is_read_or_its_format_is_named(cli):
    reading_of(BOARD).picture.save("photo.tiff")
    assert cli("moves", "photo.tiff").status == 0
    Path("photo.heic").write_bytes(b"\0\0\0\x18ftypheic\0\0\0\0mif1heic" + bytes(range(256)))
    outcome = cli("solve", "photo.heic")
    assert (outcome.status, "HEIC" in outcome.err) == (2, True)


def test_each_best_move_has_its_two_clicks(cli):
    result = cli("solve", "shot.png", "--shift", "down", "--json").json
    cells = [[[(y - MARGIN) // PITCH, (x - MARGIN) // PITCH] for x, y in pair] for pair in result["clicks"]]
    assert cells == result["best_moves"] != []
    assert "clicks" not in cli("solve", "board.txt", "--json").json
