"""Seeded cases with the engine's answers, to which the page's twins are held."""

import random
from itertools import cycle, islice, product

from lianliankan import SHIFTS, WALL, Board, Rules, to_code
from lianliankan.core.detour import find_detour
from lianliankan.game.game import Game
from lianliankan.game.tracking import TrackedBoard
from lianliankan.race.challenge import TICK_MS, write_challenge
from lianliankan.race.replay import curve
from lianliankan.service.play import views
from lianliankan.service.small_views import rules_view
from tests.race.races import dealt
from tests.race.test_challenge import won
from tests.sizes import sized

PAIRS_A_BOARD = 6


def board_view(position):
    board = position.board
    rest = {"rules": rules_view(board.rules), "walls": views.walls(board), "tiles": views.tile_views(position)}
    return {"rows": board.rows, "cols": board.cols, **rest}


def random_boards(count, kinds=lambda chance: "12"[: chance.randint(1, 2)]):
    """Every set of rules in turn. Sparse boards have many paths that tie."""
    chance = random.Random(1)
    for rules in islice(cycle(product(SHIFTS, (True, False), (2, 0, 1, 2, 3, 5, None))), count):
        rows, cols, names = chance.randint(1, 9), chance.randint(4, 9), kinds(chance)
        weights = [chance.choice((1, 3, 8)), chance.choice((0, 0, 1)), *[3 / len(names)] * len(names)]
        grid = [chance.choices([None, WALL, *names], weights, k=cols) for _ in range(rows)]
        for col in chance.sample(range(cols), 2):
            chance.choice(grid)[col] = names[0]
        yield Board(grid, Rules(*rules))


def pair_case(position, tiles):
    cells = [position.cells[tile] for tile in tiles]
    if position.board.link(*cells):
        return {"tiles": tiles, "step": views.step_view(position.remove(tiles)[0])}
    detour = find_detour(position.board, *cells)
    return {"tiles": tiles, "fewest_turns": detour and detour.turns}


def move_cases(boards):
    chance = random.Random(2)
    for board in random_boards(boards):
        position = TrackedBoard.numbered(board)
        kinds = position.kinds
        alike = [(a, b) for a in kinds for b in kinds if a != b and kinds[a] == kinds[b]]
        linked = [position.tiles_at(pair)[:: chance.choice((1, -1))] for pair in board.moves()]
        pairs = {tiles for pool in (alike, linked) for tiles in chance.sample(pool, min(len(pool), PAIRS_A_BOARD // 2))}
        cases = [pair_case(position, tiles) for tiles in sorted(pairs)]
        yield {"board": board_view(position), "open_pairs": position.open_moves, "pairs": cases}


def code_cases(boards):
    pools = [[str(number) for number in range(1, 49)], ["猫", "🐼", "a b", "\ufeffx", "7", "long name " * 9]]
    named = random_boards(boards, lambda chance: chance.sample(chance.choice(pools), chance.randint(1, 6)))
    # The last is one that deflates.
    chance = random.Random(3)
    for plain in *named, Board([["1"] * 30] * 16):
        faces = {cell: chance.choice(pools[1]) for cell in plain.tiles() if chance.random() < 0.6}
        for board in plain, plain.with_faces(faces, words=chance.random() < 0.5):
            start = TrackedBoard.numbered(board)
            view = {**board_view(start), "looks": views.looks_view(start), "words": board.words}
            yield {"code": to_code(board), "board": view}


def challenge_cases():
    for shift, shape in ("none", None), ("inward", "lantern"), ("left", None):
        challenge = won(dealt(shift, shape=shape), "小明 🐼")
        pairs = curve(len(challenge.board.tiles()) // 2, challenge.replay)
        times = [(ms // TICK_MS * TICK_MS, left) for ms, left in pairs]
        expected = {"code": to_code(challenge.board), "name": challenge.name, "ms": times[-1][0], "curve": times}
        has_reshuffle = any(isinstance(change, frozenset) for _, change in challenge.replay)
        yield {"text": write_challenge(challenge), "expected": expected, "has_reshuffle": has_reshuffle}


def played_games():
    """The view after each move and undo of a whole game."""
    for shift in "none", "down", "outward":
        solved = dealt(shift)
        game, steps = Game.custom(solved.board), []
        start = views.game_view("game", game, best=False)
        for number, pair in enumerate(solved.solution):
            move = {"type": "move", "tiles": game.history.position.tiles_at(pair)}
            for action in [move, {"type": "undo"}, move] if number % 5 == 0 else [move]:
                sent = {**action, "revision": game.revision}
                game = (game.move(action["tiles"], 0) if action is move else game.undo(0)).stopped()
                steps.append({"action": sent, "game": views.game_view("game", game, best=False)})
        yield {"start": start, "steps": steps}


def all_cases():
    return {
        "moves": [*move_cases(sized(4500))],
        "codes": [*code_cases(sized(300))],
        "challenges": [*challenge_cases()],
        "games": [*played_games()],
    }
