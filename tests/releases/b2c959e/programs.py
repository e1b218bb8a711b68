"""Each program yields a name and an answer at every step. answers.json holds what the release gave."""

import dataclasses
import io
import json
import pickle
import shutil
import subprocess
from pathlib import Path

from PIL import Image, ImageDraw

import lianliankan as llk
from lianliankan import steps, vision
from tests.releases.harness import COMMAND, Seat, outline, playing, steady

DATA = Path(__file__).with_name("data")
TEXT = "A B . C\nC # A B"
CODE = "llk-AQIEBQcBQQFCAUOXJQQJzbO1"
# Tiles 0 and 1 link, and lose the game.
FORK = "ring: no\nturns: 0\nA A # C C\nA . # D D\n. A # E E"


def screenshot():
    picture = Image.new("RGB", (560, 440), "#27406b")
    draw = ImageDraw.Draw(picture)
    marks = [("ellipse", "red"), ("rectangle", "green"), ("ellipse", "blue"), ("rectangle", "black")]
    for number, kind in enumerate([0, 1, 2, 3, 1, 0, 2, 3, 1, 0, 3, 2, 3, 2, 0, 1, 1, 0, 2, 3, 0, 1, 3, 2]):
        x, y = 88 + number % 6 * 64, 92 + number // 6 * 64
        draw.rectangle((x + 3, y + 3, x + 61, y + 61), "#fde9c8", "#a66a2c", 3)
        getattr(draw, marks[kind][0])((x + 16, y + 16, x + 48, y + 48), marks[kind][1])
    file = io.BytesIO()
    picture.save(file, "PNG")
    return file.getvalue()


def wins(board, moves):
    for a, b in moves:
        board = board.play(tuple(a), tuple(b))
    return board.is_cleared


def raised(function, *arguments, **options):
    try:
        function(*arguments, **options)
    except llk.LianliankanError as error:
        known = [kind.__name__ for kind in type(error).__mro__ if kind.__name__ in (*llk.__all__, "ValueError")]
        return [known[0], known[-1], getattr(error, "line", None)]
    return None


def library(_folder):
    yield "names", {name: hasattr(llk, name) for name in llk.__all__}
    yield "shifts", llk.SHIFTS
    board = llk.Board.parse(TEXT)
    rules = llk.Rules(shift="left", ring=True, turns=2)
    yield "board", [str(board), repr(board), board.rows, board.cols, list(board.tiles().items()), board.is_cleared]
    yield "equal", board == llk.Board([["A", "B", None, "C"], ["C", llk.WALL, "A", "B"]], llk.Rules(), notes=["x"])
    yield "pickled", pickle.loads(pickle.dumps(board)) in {board}
    yield "cells", [board[llk.parse_cell("c2")], llk.cell_name((1, 27)), "<svg" in board._repr_svg_()]
    loose = llk.Board.parse("Level 3\r\n猫,狗,0,9\r\n狗,猫,0,9\r\n".encode(), empty="0", wall="9")
    yield "loose", [str(loose), all(isinstance(note, str) for note in loose.notes), len(loose.notes) > 0]
    link = board.link((0, 0), (1, 2))
    yield "link", [link.path, link.turns, link.length, board.link((0, 1), (1, 3)), board.moves()]
    move = board.with_rules(rules).move((0, 0), (1, 2))
    yield "move", [str(move.board), move.link == llk.Link(link.path), move.slides, move.board.rules == rules]
    why = llk.explain(board, (0, 1), (1, 3))
    yield "explanation", [why.outcome, why.step, why.link, why.blockers, why.detour.path]
    yield "attempts", [[tried.step, tried.path, tried.blocker, tried.direction] for tried in why.attempts]
    yield "walks", [[walk.direction, walk.cells, walk.blocker] for walk in why.walks]
    checks = steps.check_line, steps.check_two_line, steps.check_three_line, steps.check_link
    yield "steps", [check(board, (0, 0), (1, 2)) for check in checks]
    result = llk.solve(board, seconds=30, progress=lambda progress: None)
    yield "solved", [result.verdict, wins(board, result.moves), result.reason]
    lost = llk.solve(llk.Board.parse("A B\nB A"), 30)
    yield "lost", [lost.verdict, lost.moves, lost.reason.cause, lost.reason.kinds, lost.reason.cells]
    yield "results", [llk.Result("unknown").moves, llk.Result("unsolvable", (), llk.Reason("odd")).reason.cells]
    yield "assessed", llk.assess(board, known=result.moves, seconds=30).verdict
    hint = llk.hint(board, known=(), seconds=30)
    yield "hint", [hint.pair, hint.safe, hint.result.verdict, llk.hint(llk.Board.parse("A B\nB A"))]
    fork = llk.Board.parse(FORK)
    turning = llk.last_winnable([fork, fork.play((0, 0), (0, 1))], known=None, seconds=30)
    yield "turning", [turning.index, wins(fork, turning.solution), turning.certain]
    dealt = llk.deal(4, 6, rules, "easy", 7, kinds=4, shape=None)
    yield (
        "deal",
        [wins(dealt.board, dealt.solution), dealt.seed, dealt.difficulty, len({*dealt.board.tiles().values()})],
    )
    yield "grade", [outline(dataclasses.asdict(dealt.grade)), outline(dealt.in_band), llk.grade(board, 5, 1).win_rate]
    yield "shapes", dict.fromkeys(llk.shape_names(), True)
    shuffled = llk.reshuffle(llk.Board.parse("A B\nB A"), seed=1)
    yield "reshuffle", wins(shuffled.board, shuffled.solution)
    yield "codes", [llk.to_code(board), llk.from_code(f"http://localhost/#board={CODE}") == board]
    reading = vision.read_picture(screenshot(), rows=4, cols=6, crop=(0, 0, 560, 440), rules=rules)
    yield "reading", [str(reading.board), reading.doubtful, len(reading.corners((0, 0))), reading.picture.size]
    yield "bad board", raised(llk.Board.parse, "A B A B\nA B\nA B A B")
    yield "off board", raised(board.link, (0, 0), (9, 9))
    yield "illegal", raised(board.play, (0, 0), (0, 1))
    yield "bad rules", raised(llk.Rules, shift="sideways")
    yield "bad deal", raised(llk.deal, rows=3, cols=3)
    yield "bad code", raised(llk.from_code, CODE[:-2])
    yield "bad picture", raised(vision.read_picture, b"no picture")


def command_line(folder):
    (folder / "board.txt").write_text(TEXT, encoding="utf-8")
    (folder / "shot.png").write_bytes(screenshot())

    def run(arguments):
        done = subprocess.run([*COMMAND, *arguments.split(), "--json"], cwd=folder, capture_output=True, check=False)
        return {"status": done.returncode, **json.loads(done.stdout or "{}")}

    for arguments in (
        "link board.txt A1 C2",
        "link board.txt b1 d2 --explain --turns 2 --ring",
        f"moves {CODE}",
        "show board.txt --shift down --empty A --wall B -o board.svg",
        "solve board.txt --no-ring --seconds 30",
        "read shot.png --rows 4 --cols 6 --crop 0,0,560,440",
        "show missing.txt",
    ):
        yield arguments, steady(run(arguments))
    solved = run("solve board.txt")
    yield "solve", [outline(solved), wins(llk.Board.parse(TEXT), solved["moves"])]
    dealt = run("deal --rows 4 --cols 6 --kinds 5 --difficulty easy --seed 7 --shift up")
    board = llk.Board.parse(dealt["board"])
    yield "deal", [outline(dealt), wins(board, dealt["solution"]), llk.from_code(dealt["share_code"]) == board]


def http_api(folder):
    with playing(folder) as client:

        def ask(method, path, **request):
            answer = client.request(method, path, **request)
            return {"status": answer.status_code, "body": answer.json()}

        described = ask("GET", "/openapi.json")["body"]["paths"]
        yield (
            "routes",
            {path: {m: about["operationId"] for m, about in ways.items()} for path, ways in described.items()},
        )
        Seat.start(client, mode="free", upright=True, difficulty="easy")
        visit = ask("POST", "/visit", json={"upright": True})["body"]
        yield "visit", outline(visit)
        choices = visit["choices"]
        yield "choices", {**choices, "shapes": {shape["name"]: shape for shape in choices["shapes"]}}

        seat = Seat.start(client, mode="custom", text="shift: down\nB C B\nA C A", title="Mine", request_id="first")
        yield "started", steady(seat.game)
        yield "started again", Seat.start(client, mode="custom", code=CODE, request_id="first").path == seat.path
        for tiles in ([0, 1], [0, 0], [0, 99]):
            yield f"refused {tiles}", steady(seat.act("move", tiles=tiles)["event"])
        for name in ("move", "repeated move"):
            yield name, steady(seat.act("move", tiles=[3, 5], revision=0, request_id="once"))
        yield "stale", steady(seat.act("undo", revision=0))
        yield "board", steady(ask("GET", f"{seat.path}/board", params={"position": "now"}))
        for action in ("undo", "redo", "tick", "stop", "open", "rescue", "sign", "restart"):
            yield action, steady(seat.act(action))
        yield "hint", outline(seat.act("hint"))
        yield "reshuffle", outline(seat.act("reshuffle")["event"]["type"])
        yield "no game", steady(ask("GET", "/games/none"))

        seat = Seat.start(client, mode="custom", text=FORK)
        yield "blocked", steady(seat.act("move", tiles=[1, 4])["event"])
        seat.act("move", tiles=[0, 1])
        outlook = ask("GET", f"{seat.path}/outlook")["body"]
        yield (
            "outlook",
            [outlook["revision"], outlook["verdict"], sorted(outlook["reason"].keys() & {"cause", "cells"})],
        )
        yield "solution", outline(seat.act("solution")["event"])
        yield "rewind", steady(seat.act("rewind"))
        seat.play()
        yield "won", [ask("GET", seat.path)["body"][key] for key in ("status", "assists", "moves_played")]

        yield "settings", ask("PATCH", "/settings", json={"winnable_sign": True, "a": 1, "b": "x", "c": None})
        yield "settings again", ask("GET", "/settings")
        seat = Seat.start(client, mode="custom", code=CODE)
        yield "move under the sign", seat.act("move", tiles=[0, 4], sign=True)["game"]["assists"]
        request = {"rows": 6, "cols": 8, "shift": "up", "ring": False, "difficulty": "easy", "upright": False}
        free = Seat.start(client, mode="free", **request)
        yield "free", [free.game[key] for key in ("mode", "rows", "cols", "rules", "difficulty", "total_tiles")]
        yield "free resumed", Seat.start(client, mode="free", resume=True).path == free.path
        yield "shape", Seat.start(client, mode="free", shape="gourd", difficulty="easy").game["shape"]
        daily = Seat.start(client, mode="daily", date="2029-12-31")
        yield "daily", [daily.game[key] for key in ("mode", "date", "rows", "cols", "rules", "difficulty")]
        daily.play()
        run = Seat.start(client, mode="classic", upright=True)
        run.play()
        yield "level", [run.act("next_level")["event"], run.game["classic"], run.game["clock"]["limit_ms"]]
        yield "games", outline(ask("GET", "/games")["body"])
        records = ask("GET", "/records", params={"date": "2030-01-01"})["body"]
        yield "records", [outline(records), records["streak"], [table["mode"] for table in records["tables"]]]
        yield "faces", steady(ask("POST", "/faces", json={"kinds": ["panda", "<b>"], "tile_set": "pictures"}))

        draft = {"grid": [["A", "B", "A"], [None, "B", None]], "walls": [[1, 0]], "rules": {"shift": "up", "turns": 2}}
        read = ask("POST", "/workbench/text?empty=0&wall=9", content=b"Level 3\na,0,a,9\nb,c,c,b")
        read["body"]["notes"] = [note["text"] for note in read["body"]["notes"]]
        yield "text", steady(read)
        region = {"left": 0.01, "top": 0, "right": 1, "bottom": 0.99, "rows": 4, "cols": 6}
        yield "picture", steady(ask("POST", "/workbench/picture", params=region, content=screenshot()))
        yield "solve", outline(ask("POST", "/workbench/solve", json={"board": draft, "seconds": 30}))
        yield "odd", ask("POST", "/workbench/solve", json={"board": {"grid": [["A", "B", "A"]]}})["body"]["reason"]
        yield "explain", ask("POST", "/workbench/explain", json={"board": draft, "a": [0, 0], "b": [0, 2]})
        yield "file", ask("POST", "/workbench/file", json={"board": draft})

        for number, request in enumerate(
            [
                {"mode": "free", "rows": 7, "cols": 7},
                {"mode": "free", "rows": "8"},
                {"mode": "free", "colums": 8},
                {"mode": "daily", "date": "2030-02-30"},
                {"mode": "custom", "text": "A B A B\nA B\nA B A B"},
                {"mode": "custom", "text": ". .\n. #"},
                {"mode": "custom", "text": ("A B " * 26 + "\n") * 50},
                {"mode": "custom", "code": "nonsense"},
                {"mode": "custom", "text": " " * 300_000},
            ]
        ):
            yield f"bad start {number}", steady(ask("POST", "/games", json=request))
        yield "bad picture", steady(ask("POST", "/workbench/picture", content=b"no picture"))
        yield "wrong method", steady(ask("DELETE", "/games"))
        yield "foreign origin", steady(ask("GET", "/settings", headers={"Origin": "http://example.test"}))


def data_folder(folder):
    """It has a game under way in each mode, results in each, and settings."""
    with playing(shutil.copytree(DATA, folder / "data")) as client:
        yield "settings", client.get("/settings").json()
        records = client.get("/records?date=2026-12-22").json()
        scores = [{**score, "table": [t["mode"], t["size"]]} for t in records["tables"] for score in t["scores"]]
        yield "records", {**records, "tables": sorted(scores, key=lambda score: score["game_id"])}
        listed = client.get("/games").json()["games"]
        yield "games", listed
        visit = client.post("/visit", json={}).json()
        yield "visit", [visit["game"]["id"], visit["notices"]]
        for summary in listed:
            seat = Seat(client, client.get(f"/games/{summary['id']}").json())
            yield summary["mode"], {**seat.game, "notes": [note["text"] for note in seat.game["notes"]]}
            yield f"{summary['mode']} repeated", seat.act("undo", revision=0, request_id="last")["event"]
            yield f"{summary['mode']} undone", seat.act("undo")["game"]["tiles"]
            seat.play()
            yield f"{summary['mode']} ends", seat.game["status"]
        yield "won daily", Seat.start(client, mode="daily", date="2026-12-21").game


PROGRAMS = {program.__name__: program for program in (library, command_line, http_api, data_folder)}
