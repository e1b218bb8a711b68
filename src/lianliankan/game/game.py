"""One game in any mode: its state, what may be done in that state, and the state that follows."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from datetime import date
from typing import Literal

from lianliankan.core.board import Board
from lianliankan.dealer import Deal, Reshuffle
from lianliankan.errors import BoardFormatError
from lianliankan.game.classic import Run
from lianliankan.game.clock import Clock
from lianliankan.game.history import History
from lianliankan.game.position import TilePair
from lianliankan.game.refusals import BoardTooLargeError, EmptyBoardError, NotAllowedError
from lianliankan.game.scoring import Combo, level_points, pair_points

Mode = Literal["classic", "free", "daily", "custom"]
Status = Literal["playing", "stuck", "won", "level_won", "time_up", "over"]
Verdict = Literal["solvable", "unsolvable", "unknown"]
Assist = Literal["hint", "reshuffle", "undo", "rewind", "solution", "sign"]
Act = Literal["move", "undo", "redo", "restart", "hint", "reshuffle", "rescue", "next_level", "rewind", "solution"]

MAX_CELLS = 2500
MAX_SIDE = 100

# Classic's stock is part of the game, while an undo there saves a life. Elsewhere undo is free and nothing is rationed.
_CLASSIC_ASSISTS: tuple[Assist, ...] = ("undo", "rewind", "solution", "sign")
_OTHER_ASSISTS: tuple[Assist, ...] = ("hint", "reshuffle", "rewind", "solution", "sign")


@dataclass(frozen=True)
class Origin:
    """Where the board came from. It describes the game and decides nothing."""

    difficulty: str | None = None
    shape: str | None = None
    win_rate: float | None = None
    day: date | None = None
    title: str | None = None
    notes: tuple[str, ...] = ()


@dataclass(frozen=True)
class Hint:
    """`verdict` is the position's. Where that is "solvable", the hinted move begins a solution."""

    tiles: TilePair
    verdict: Verdict

    @property
    def safe(self) -> bool:
        return self.verdict == "solvable"


@dataclass(frozen=True)
class Game:
    """Call `at(now)` first, then any action. `revision` changes exactly when the position does."""

    mode: Mode
    history: History
    origin: Origin = field(default_factory=Origin)
    run: Run | None = None
    revision: int = 0
    attempt: int = 1
    restarted_at_ms: int | None = None
    clock: Clock = field(default_factory=Clock)
    combo: Combo = field(default_factory=Combo)
    hint: Hint | None = None
    assists: frozenset[Assist] = frozenset()

    @classmethod
    def dealt(
        cls, mode: Mode, deal: Deal, *, shape: str | None = None, day: date | None = None, run: Run | None = None
    ) -> Game:
        origin = Origin(deal.difficulty, shape, deal.grade.win_rate, day)
        return cls(mode, History.begin(deal.board, deal.solution), origin, run)

    @classmethod
    def custom(cls, board: Board, title: str | None = None) -> Game:
        check_playable(board)
        origin = Origin(title=title and _encodable(title), notes=tuple(map(_encodable, board.notes)))
        return cls("custom", History.begin(board), origin)

    @property
    def status(self) -> Status:
        position, run = self.history.position, self.run
        if not position.cells:
            return "level_won" if run and run.next_recipe else "won"
        if run and self.left_ms == 0:
            return "time_up" if run.lives else "over"
        if position.open_moves:
            return "playing"
        return "over" if run and not run.lives and not run.reshuffles else "stuck"

    @property
    def finished(self) -> bool:
        return self.status in ("won", "over")

    @property
    def verdict(self) -> Verdict:
        """What is proved so far about the present position."""
        history = self.history
        if not history.position.cells or history.solution_at(history.cursor) is not None:
            return "solvable"
        return "unknown" if history.position.open_moves and history.lost_since is None else "unsolvable"

    @property
    def left_ms(self) -> int | None:
        return self.run.deadline_ms - self.clock.elapsed_ms if self.run else None

    @property
    def score(self) -> int:
        points = sum(pair_points(removal.combo) for removal in self.history.removals)
        if self.run is None:
            return points
        bonus = 0 if self.history.position.cells else level_points(self.run.level, self.left_ms or 0)
        return self.run.banked_score + points + bonus

    @property
    def pairs(self) -> int:
        return len(self.history.removals) + (self.run.banked_pairs if self.run else 0)

    @property
    def total_ms(self) -> int:
        return self.clock.elapsed_ms + (self.run.banked_ms if self.run else 0)

    @property
    def assisting(self) -> tuple[Assist, ...]:
        """The kinds of help that mark this game as assisted."""
        return _CLASSIC_ASSISTS if self.run else _OTHER_ASSISTS

    @property
    def allowed(self) -> tuple[Act, ...]:
        status, history, run = self.status, self.history, self.run
        live = status in ("playing", "stuck")
        open_acts: dict[Act, object] = {
            "move": status == "playing",
            "undo": history.cursor and (live or not run),
            "redo": history.cursor < len(history.steps) and live,
            "restart": not run or (run.lives and (live or status == "time_up")),
            "hint": status == "playing" and (not run or run.hints or self.hint),
            "reshuffle": live and (not run or run.reshuffles),
            "rescue": status == "stuck" and run and run.lives,
            "next_level": status == "level_won",
            "rewind": live and history.cursor,
            "solution": bool(history.position.cells),
        }
        return tuple(act for act, is_open in open_acts.items() if is_open)

    def require(self, act: Act) -> None:
        if act not in self.allowed:
            raise NotAllowedError(f"The action {act!r} is not open in this game now (it is {self.status!r}).")

    def at(self, now: int) -> Game:
        """Bring the clock up to `now`."""
        clock = self.clock.at(now)
        if self.run and clock.elapsed_ms >= self.run.deadline_ms:
            clock = Clock(self.run.deadline_ms)
        return replace(self, clock=clock)

    def attended(self, now: int) -> Game:
        """The player is there: the clock runs if there is a move to look for."""
        return replace(self, clock=self.clock.started(now)) if self.status == "playing" else self.stopped()

    def stopped(self) -> Game:
        return replace(self, clock=self.clock.stopped())

    def assisted(self, assist: Assist) -> Game:
        """The mark outlasts a restart: what was learnt about the board is not unlearnt."""
        return replace(self, assists=self.assists | {assist}) if assist in self.assisting else self

    def sign_seen(self) -> Game:
        """Every deal can be won, so at its start the sign tells nothing, and there is still time to turn it off."""
        tells = self.status == "playing" and (self.history.cursor > 0 or self.mode == "custom")
        return self.assisted("sign") if tells else self

    def move(self, tiles: TilePair, now: int) -> Game:
        self.require("move")
        elapsed_ms = self.clock.elapsed_ms
        combo = self.combo.extended(elapsed_ms)
        history = self.history.remove(tiles, combo.multiplier)
        run = self.run and self.run.refilled(len(history.removals), elapsed_ms)
        return replace(self._moved_to(history), combo=combo, run=run).attended(now)

    def undo(self, now: int) -> Game:
        self.require("undo")
        return self._moved_to(self.history.back_to(self.history.cursor - 1)).assisted("undo").attended(now)

    def redo(self, now: int) -> Game:
        """After a restart this takes up the old attempt again, with its time, so a slip of the mouse loses nothing."""
        self.require("redo")
        game = self._moved_to(self.history.forward())
        if self.restarted_at_ms is not None:
            game = replace(game, clock=Clock(self.restarted_at_ms + self.clock.elapsed_ms), attempt=self.attempt - 1)
        return game.attended(now)

    def rewind(self, index: int) -> Game:
        """Go back to an earlier position. The clock waits while the player studies the losing move."""
        self.require("rewind")
        game = self if index == self.history.cursor else self._moved_to(self.history.back_to(index))
        return game.assisted("rewind").stopped()

    def restart(self) -> Game:
        self.require("restart")
        history, elapsed_ms = self.history.back_to(0), self.clock.elapsed_ms
        if self.run:
            return replace(self._moved_to(history.without_future()), clock=Clock(), run=self.run.retried(elapsed_ms))
        if self.restarted_at_ms is not None:
            return replace(self, clock=Clock())
        return replace(self._moved_to(history), clock=Clock(), attempt=self.attempt + 1, restarted_at_ms=elapsed_ms)

    def hinted(self) -> Game:
        """Only a hint that is proved safe is paid for, and only once in a position."""
        self.require("hint")
        run, position = self.run, self.history.position
        moves = self.history.solution_at(self.history.cursor) or position.board.moves()
        hint = Hint(position.tiles_at(moves[0]), self.verdict)
        if run and hint.safe and not (self.hint and self.hint.safe):
            run = replace(run, hints=run.hints - 1)
        return replace(self, hint=hint, run=run).assisted("hint")

    def reshuffle(self, reshuffle: Reshuffle) -> Game:
        self.require("reshuffle")
        run = self.run and replace(self.run, reshuffles=self.run.reshuffles - 1)
        return replace(self._shuffled(reshuffle), run=run).assisted("reshuffle")

    def rescue(self, reshuffle: Reshuffle) -> Game:
        self.require("rescue")
        return replace(self._shuffled(reshuffle), run=self.run and replace(self.run, lives=self.run.lives - 1))

    def next_level(self, deal: Deal) -> Game:
        self.require("next_level")
        # New ids, so that a click left over from the last level cannot mean a tile of this one.
        history = History.begin(deal.board, deal.solution, first_id=max(self.history.start.cells) + 1)
        return replace(
            self._moved_to(history),
            origin=Origin(deal.difficulty, win_rate=deal.grade.win_rate),
            run=self.run and self.run.advanced(self.score, self.pairs, self.clock.elapsed_ms),
            clock=Clock(),
        )

    def _shuffled(self, reshuffle: Reshuffle) -> Game:
        history = self.history.shuffle(reshuffle.board)
        return self._moved_to(history.with_solution(history.cursor, reshuffle.solution))

    def _moved_to(self, history: History) -> Game:
        return replace(
            self, history=history, revision=self.revision + 1, combo=Combo(), hint=None, restarted_at_ms=None
        )


def check_playable(board: Board) -> None:
    if board.rows * board.cols > MAX_CELLS or max(board.rows, board.cols) > MAX_SIDE:
        raise BoardTooLargeError(
            f"The game shows at most {MAX_CELLS:,} cells and {MAX_SIDE} rows or columns, and this board is "
            f"{board.rows} × {board.cols}. The commands link, moves, show and solve take larger boards."
        )
    if board.is_cleared:
        raise EmptyBoardError("This board has no tiles, so there is nothing to play.")
    for kind in set(board.tiles().values()):
        if _encodable(kind) != kind:
            raise BoardFormatError(f"The kind {kind!a} is not valid Unicode text.")


def _encodable(text: str) -> str:
    """Escapes in a board file, and file names in a foreign encoding, can bring in half of a surrogate pair."""
    return text.encode(errors="replace").decode()
