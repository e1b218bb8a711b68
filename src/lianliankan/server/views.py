"""Games, and what happens in them, in the shapes that the API answers with."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache

from lianliankan.core.cells import WALL
from lianliankan.core.explanation import explain
from lianliankan.core.rules import SHIFTS
from lianliankan.dealer import DIFFICULTIES, load_shape, shape_names
from lianliankan.game.classic import LEVELS, Run
from lianliankan.game.game import Game, Hint
from lianliankan.game.obstruction import least_obstruction
from lianliankan.game.position import Position, Removal, Slide, TilePair
from lianliankan.game.recipes import MAX_SIZE, MIN_SIZE, default_size
from lianliankan.game.scoring import pair_points
from lianliankan.server import responses
from lianliankan.solver import solve

# With no move there is nothing to search, so only a starved machine comes near this.
_STUCK_SECONDS = 0.5


def game_view(game_id: str, game: Game) -> responses.Game:
    start, position, origin, clock = game.history.start, game.history.position, game.origin, game.clock
    board, combo = start.board, game.combo.at(clock.elapsed_ms)
    return responses.Game(
        id=game_id,
        mode=game.mode,
        revision=game.revision,
        status=game.status,
        rows=board.rows,
        cols=board.cols,
        rules=responses.Rules.model_validate(board.rules, from_attributes=True),
        walls=[(r, c) for r, row in enumerate(board.grid) for c, content in enumerate(row) if content is WALL],
        kinds=list(dict.fromkeys(start.kinds.values())),
        tiles=tile_views(position),
        total_tiles=len(start.cells),
        moves_played=len(game.history.removals),
        open_moves=position.open_moves,
        clock=responses.Clock(
            elapsed_ms=clock.elapsed_ms,
            running=clock.running,
            limit_ms=game.run.limit_ms if game.run else None,
            left_ms=game.left_ms,
        ),
        score=game.score,
        combo=combo,
        combo_ms=game.combo.until_ms - clock.elapsed_ms if combo else 0,
        classic=_classic_view(game.run) if game.run else None,
        difficulty=origin.difficulty,
        shape=origin.shape,
        win_rate=origin.win_rate,
        date=origin.day.isoformat() if origin.day else None,
        title=origin.title,
        notes=origin.notes,
        hint=hint_view(position, game.hint) if game.hint else None,
        can=[*game.allowed, "tick", "stop", "open", "sign"],
        assists=sorted(game.assists),
        assisting=game.assisting,
    )


def summary_view(game_id: str, game: Game) -> responses.Summary:
    start = game.history.start
    return responses.Summary(
        id=game_id,
        mode=game.mode,
        status=game.status,
        rows=start.board.rows,
        cols=start.board.cols,
        shift=start.board.rules.shift,
        tiles_left=len(game.history.position.cells),
        total_tiles=len(start.cells),
        score=game.score,
        elapsed_ms=game.total_ms,
        level=game.run.level if game.run else None,
        date=game.origin.day.isoformat() if game.origin.day else None,
        title=game.origin.title,
    )


def tile_views(position: Position) -> list[responses.Tile]:
    return [responses.Tile(id=tile, kind=position.kinds[tile], cell=cell) for tile, cell in position.cells.items()]


def slide_views(slides: Iterable[Slide]) -> list[responses.Slide]:
    return [responses.Slide(id=slide.tile, source=slide.source, to=slide.target) for slide in slides]


def step_view(removal: Removal) -> responses.Step:
    return responses.Step(tiles=removal.tiles, path=removal.path, slides=slide_views(removal.slides))


def last_step_view(before: Game, game: Game) -> responses.Moved | responses.Reshuffled:
    step = game.history.steps[game.history.cursor - 1]
    if not isinstance(step, Removal):
        return responses.Reshuffled(slides=slide_views(step.slides))
    bonus_ms = (game.left_ms or 0) - (before.left_ms or 0)
    return responses.Moved(**dict(step_view(step)), points=pair_points(step.combo), combo=step.combo, bonus_ms=bonus_ms)


def hint_view(position: Position, hint: Hint) -> responses.Hint:
    link = position.board.link(*(position.cells[tile] for tile in hint.tiles))
    assert link is not None
    return responses.Hint(tiles=hint.tiles, path=link.path, safe=hint.safe, verdict=hint.verdict)


def refusal_view(position: Position, tiles: TilePair) -> responses.Refused:
    if not all(tile in position.cells for tile in tiles):
        return responses.Refused(tiles=tiles, reason="gone")
    why = explain(position.board, position.cells[tiles[0]], position.cells[tiles[1]])
    if why.outcome != "blocked":
        return responses.Refused(tiles=tiles, reason="same_tile" if why.outcome == "same-cell" else "different")
    if why.detour:
        return responses.Refused(tiles=tiles, reason="too_many_turns", route=why.detour.path, turns=why.detour.turns)
    if way := least_obstruction(position.board, why.a, why.b):
        return responses.Refused(tiles=tiles, reason="blocked", route=way.route.path, blockers=way.blockers)
    return responses.Refused(tiles=tiles, reason="blocked")


def outlook_view(game: Game) -> responses.Outlook:
    history, reason = game.history, None
    if history.lost_since is not None and (proof := history.losses[history.lost_since]):
        # Cells name places in the position that was proved lost, and mean nothing once tiles have slid.
        in_place = history.lost_since == history.cursor or history.start.board.rules.shift == "none"
        reason = responses.Reason(cause=proof.cause, kinds=proof.kinds, cells=proof.cells if in_place else ())
    elif odd := _odd_kinds(game):
        reason = odd
    elif game.verdict == "unsolvable":
        reason = responses.Reason(cause="exhausted" if history.position.open_moves else "stuck")
    return responses.Outlook(revision=game.revision, verdict=game.verdict, reason=reason)


def _odd_kinds(game: Game) -> responses.Reason | None:
    """A stuck position is lost without a solve, but the player should still learn that no shuffle can save it."""
    proof = solve(game.history.position.board, _STUCK_SECONDS).reason if game.status == "stuck" else None
    if proof is None or proof.cause != "odd":
        return None
    return responses.Reason(cause=proof.cause, kinds=proof.kinds, cells=proof.cells)


@cache
def choices_view(upright: bool) -> responses.Choices:
    return responses.Choices(
        shifts=list(SHIFTS),
        difficulties=list(DIFFICULTIES),
        shapes=[_shape_view(name) for name in shape_names()],
        min_size=MIN_SIZE,
        max_size=MAX_SIZE,
        default_size=default_size(upright),
        levels=[_level_view(Run(upright, level)) for level in range(1, len(LEVELS) + 1)],
    )


def _classic_view(run: Run) -> responses.Classic:
    return responses.Classic(
        level=run.level,
        levels=len(LEVELS),
        lives=run.lives,
        hints=run.hints,
        reshuffles=run.reshuffles,
        next_shift=run.next_recipe.rules.shift if run.next_recipe else None,
    )


def _shape_view(name: str) -> responses.Shape:
    shape = load_shape(name)
    grid = ["".join("." if cell is None else "#" if cell is WALL else "X" for cell in row) for row in shape.grid]
    return responses.Shape(name=name, rows=shape.rows, cols=shape.cols, grid=grid)


def _level_view(run: Run) -> responses.Level:
    recipe = run.recipe
    return responses.Level(
        level=run.level,
        shift=recipe.rules.shift,
        rows=recipe.rows,
        cols=recipe.cols,
        difficulty=recipe.difficulty,
        limit_ms=run.limit_ms,
    )
