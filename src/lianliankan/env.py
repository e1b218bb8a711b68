"""The game as a Gymnasium environment: `gymnasium.make("lianliankan.env:Lianliankan-v0")`. Needs the `gym` extra."""

from functools import partial
from itertools import chain
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from lianliankan.core.board import Board, require_board
from lianliankan.core.cells import WALL, Cell, Content, Pair
from lianliankan.core.rules import Rules
from lianliankan.dealer import deal
from lianliankan.dealer.targets import target_of
from lianliankan.errors import IllegalMoveError, LianliankanError

__all__ = ["LianliankanEnv"]

Observation = NDArray[np.int16]
Info = dict[str, Any]


class LianliankanEnv(gymnasium.Env[Observation, int]):
    """An observation has 0 for empty, -1 for a wall and kinds from 1. An action is a pair of cells."""

    metadata: dict[str, Any] = {"render_modes": ["ansi", "rgb_array"], "render_fps": 2}  # noqa: RUF012

    def __init__(
        self,
        rows: int = 6,
        cols: int = 8,
        shift: str = "none",
        ring: bool = True,
        turns: int = 2,
        *,
        kinds: int | None = None,
        shape: str | Board | None = None,
        difficulty: str | None = None,
        win_rate: float | None = None,
        render_mode: str | None = None,
    ) -> None:
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise LianliankanError(f"render_mode is 'ansi', 'rgb_array' or None, not {render_mode!r}")
        self.render_mode = render_mode
        deal_here = partial(deal, rows, cols, Rules(shift, ring, turns), kinds=kinds, shape=shape)
        difficulty = difficulty or ("any" if win_rate is None else "normal")
        # Refused now, and not at the first reset.
        target_of(difficulty, win_rate, shift)
        self._deal = partial(deal_here, difficulty, win_rate=win_rate)
        # All these deals have the same size and kinds, so any one of them gives the spaces.
        board = deal_here("any", seed=0).board
        self._size, self._kinds = (board.rows, board.cols), sorted({*board.tiles().values()}, key=int)
        self._first_cells, self._second_cells = np.triu_indices(board.rows * board.cols, 1)
        self.observation_space = gymnasium.spaces.Box(-1, len(self._kinds), self._size, np.int16)
        self.action_space = gymnasium.spaces.Discrete(len(self._first_cells))  # type: ignore[assignment]
        self._start_on(board)

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Observation, Info]:
        """Start on a new deal, or on `options["board"]` under that board's own rules."""
        if unknown := [name for name in options or () if name != "board"]:
            raise LianliankanError(f"reset has no option {unknown[0]!r}; its only option is 'board'")
        super().reset(seed=seed)
        self._start_on(options["board"] if options else self._deal(seed=int(self.np_random.integers(2**53))).board)
        return self._observation(), _info(self.action_masks())

    def _start_on(self, board: Board) -> None:
        require_board(board)
        tiles = board.tiles()
        kinds = list(dict.fromkeys(tiles.values()))
        if (board.rows, board.cols) != self._size or len(kinds) > len(self._kinds):
            raise LianliankanError(
                f"the board has rows={board.rows}, cols={board.cols} and kinds={len(kinds)}, but this environment was "
                f"made with rows={self._size[0]}, cols={self._size[1]} and kinds={len(self._kinds)}"
            )
        numbered = enumerate(self._kinds if {*kinds} <= {*self._kinds} else kinds, 1)
        self._numbers: dict[Content, int] = {None: 0, WALL: -1, **{kind: number for number, kind in numbered}}
        self.board, self._pairs = board, len(tiles) // 2

    def step(self, action: int) -> tuple[Observation, float, bool, bool, Info]:
        """A pair is worth its share of the board, and clearing it 1 more. An illegal action ends the episode."""
        try:
            self.board = self.board.play(*self.pair_of(action))
        except IllegalMoveError:
            return self._observation(), -1.0, True, False, _info(self.action_masks())
        observation, mask = self._observation(), self.action_masks()
        is_over = not mask.any()
        is_won = is_over and self.board.is_cleared
        return observation, 1 / self._pairs + is_won, is_over, False, _info(mask, is_won)

    def action_masks(self) -> NDArray[np.bool_]:
        """True at each legal action."""
        mask = np.zeros(len(self._first_cells), np.bool_)
        mask[[self._action_of(a, b) for a, b in self.board.moves()]] = True
        return mask

    def action_of(self, a: Cell, b: Cell) -> int:
        """Pairs are numbered in reading order: the first cell with each later one, then the second, and so on."""
        # The board refuses a cell that it does not have.
        if self.board[a] == self.board[b] and tuple(a) == tuple(b):
            raise LianliankanError(f"an action has two different cells, not {a!r} twice")
        return self._action_of(*((int(row), int(col)) for row, col in (a, b)))

    def _action_of(self, a: Cell, b: Cell) -> int:
        rows, cols = self._size
        first, second = sorted((a[0] * cols + a[1], b[0] * cols + b[1]))
        return first * (2 * rows * cols - first - 1) // 2 + second - first - 1

    def pair_of(self, action: int) -> Pair:
        if not 0 <= action < len(self._first_cells):
            raise LianliankanError(f"an action is from 0 to {len(self._first_cells) - 1}, not {action!r}")
        cols = self._size[1]
        return divmod(int(self._first_cells[action]), cols), divmod(int(self._second_cells[action]), cols)

    def render(self) -> Any:
        if self.render_mode == "rgb_array":
            from lianliankan.drawing.raster import board_picture

            return np.array(board_picture(self.board))
        return str(self.board) if self.render_mode else None

    def _observation(self) -> Observation:
        # As `to_grid(wall=-1)`, which would work out the kinds' numbers anew at each step.
        return np.fromiter(map(self._numbers.get, chain(*self.board.grid)), np.int16).reshape(self._size)


def _info(mask: NDArray[np.bool_], is_won: bool = False) -> Info:
    """`action_space.sample` takes a mask only as int8."""
    return {"action_mask": mask.view(np.int8), "is_success": is_won}


gymnasium.register("Lianliankan-v0", entry_point=f"{__name__}:LianliankanEnv")
