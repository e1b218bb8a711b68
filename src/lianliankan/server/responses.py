"""What answers hold. docs/http-api.md explains each field."""

from __future__ import annotations

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from lianliankan.core.cells import Cell
from lianliankan.game.game import Act, Assist, Mode, Status, Verdict
from lianliankan.game.position import TilePair

Settings = dict[str, bool | int | str]


class Response(BaseModel):
    model_config = ConfigDict(populate_by_name=True, json_schema_serialization_defaults_required=True)


class Tile(Response):
    id: int
    kind: str
    cell: Cell


class Slide(Response):
    id: int
    source: Cell = Field(serialization_alias="from", validation_alias="from")
    to: Cell


class Rules(Response):
    shift: str
    ring: bool
    turns: int


class Clock(Response):
    elapsed_ms: int
    running: bool
    limit_ms: int | None
    left_ms: int | None


class Classic(Response):
    level: int
    levels: int
    lives: int
    hints: int
    reshuffles: int
    next_shift: str | None


class LinkedTiles(Response):
    tiles: TilePair
    path: tuple[Cell, ...]


class Hint(LinkedTiles):
    safe: bool
    verdict: Verdict


class Game(Response):
    id: str
    mode: Mode
    revision: int
    status: Status
    rows: int
    cols: int
    rules: Rules
    walls: list[Cell]
    kinds: list[str]
    tiles: list[Tile]
    total_tiles: int
    moves_played: int
    open_moves: int
    clock: Clock
    score: int
    combo: int
    combo_ms: int
    classic: Classic | None
    difficulty: str | None
    shape: str | None
    win_rate: float | None
    date: str | None
    title: str | None
    notes: tuple[str, ...]
    hint: Hint | None
    can: list[Act | Literal["tick", "stop", "open", "sign"]]
    assists: list[Assist]
    assisting: tuple[Assist, ...]


class Summary(Response):
    id: str
    mode: Mode
    status: Status
    rows: int
    cols: int
    shift: str
    tiles_left: int
    total_tiles: int
    score: int
    elapsed_ms: int
    level: int | None
    date: str | None
    title: str | None


class GameList(Response):
    games: list[Summary]


class Step(LinkedTiles):
    slides: list[Slide]


class Moved(Step):
    type: Literal["moved"] = "moved"
    points: int
    combo: int
    bonus_ms: int


class Refused(Response):
    type: Literal["refused"] = "refused"
    tiles: TilePair
    reason: Literal["different", "same_tile", "gone", "too_many_turns", "blocked"]
    route: tuple[Cell, ...] | None = None
    turns: int | None = None
    blockers: tuple[Cell, ...] = ()


class Hinted(Hint):
    type: Literal["hint"] = "hint"


class Reshuffled(Response):
    type: Literal["reshuffled"] = "reshuffled"
    slides: list[Slide]


class Rewound(Response):
    type: Literal["rewound"] = "rewound"
    moves_back: int
    certain: bool
    losing_move: LinkedTiles | None


class Solution(Response):
    type: Literal["solution"] = "solution"
    moves_back: int
    tiles: list[Tile]
    steps: list[Step]


class Done(Response):
    type: Literal["undone", "restarted", "level", "clock", "noted"]


Event = Annotated[Moved | Refused | Hinted | Reshuffled | Rewound | Solution | Done, Field(discriminator="type")]


class Outcome(Response):
    game: Game
    event: Event


class Reason(Response):
    cause: str
    kinds: tuple[str, ...] = ()
    cells: tuple[Cell, ...] = ()


class Outlook(Response):
    revision: int
    verdict: Verdict
    reason: Reason | None = None


class SharedBoard(Response):
    code: str
    link: str
    text: str


class Face(Response):
    id: str
    character: str
    names: dict[str, str]
    svg: str


class Faces(Response):
    faces: dict[str, Face | None]


class Notice(Response):
    code: Literal["database_damaged", "game_damaged"]
    message: str
    path: str


class Shape(Response):
    name: str
    rows: int
    cols: int
    grid: list[str]


class Level(Response):
    level: int
    shift: str
    rows: int
    cols: int
    difficulty: str
    limit_ms: int


class Choices(Response):
    shifts: list[str]
    difficulties: list[str]
    shapes: list[Shape]
    min_size: tuple[int, int]
    max_size: tuple[int, int]
    default_size: tuple[int, int]
    levels: list[Level]


class Visit(Response):
    version: str
    game: Game
    first: bool
    settings: Settings
    notices: list[Notice]
    choices: Choices


class Streak(Response):
    current: int
    best: int
    today_won: bool


class Statistics(Response):
    mode: Mode
    played: int
    won: int
    pairs: int
    elapsed_ms: int


class Score(Response):
    game_id: str
    score: int
    elapsed_ms: int
    level: int | None
    assisted: bool
    won: bool
    difficulty: str | None
    shift: str
    shape: str | None
    date: str | None
    finished: str


class ScoreTable(Response):
    mode: Mode
    size: str
    scores: list[Score]


class Records(Response):
    streak: Streak
    statistics: list[Statistics]
    tables: list[ScoreTable]


class Error(Response):
    code: str
    message: str


class Failure(BaseModel):
    error: Error
    game: Game | None = None
