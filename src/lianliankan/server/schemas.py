"""What requests may hold."""

from __future__ import annotations

import datetime
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, RootModel, StrictBool, StrictInt, StrictStr

from lianliankan.core.rules import SHIFTS
from lianliankan.dealer import DIFFICULTIES
from lianliankan.game.game import MAX_CELLS
from lianliankan.game.recipes import MAX_SIZE, MIN_SIZE
from lianliankan.server.store import MAX_SETTINGS

MAX_TEXT = 200_000


def _real_date(text: str) -> str:
    datetime.date.fromisoformat(text)
    return text


IsoDate = Annotated[
    str,
    Field(pattern=r"^[0-9]{4}-[0-9]{2}-[0-9]{2}$", json_schema_extra={"format": "date"}),
    AfterValidator(_real_date),
]
RequestId = Annotated[
    str, Field(min_length=1, max_length=64, description="Fresh for each request, the same in a retry.")
]
_Side = Annotated[int, Field(ge=min(MIN_SIZE), le=max(MAX_SIZE))]
_Text = Annotated[str, Field(max_length=MAX_TEXT)]


class Request(BaseModel):
    """Strict, so that a misspelt key or a number in quotes is an error and not a silent default."""

    model_config = ConfigDict(strict=True, extra="forbid")


class VisitRequest(Request):
    upright: bool = Field(False, description="Whether the screen is an upright phone, should a board have to be dealt.")


class _NewGame(Request):
    request_id: RequestId | None = None


class _NewDeal(_NewGame):
    upright: bool = False
    resume: bool = Field(False, description="Return this mode's game in progress, if there is one.")


class NewClassic(_NewDeal):
    mode: Literal["classic"]


class NewFree(_NewDeal):
    mode: Literal["free"]
    rows: _Side | None = None
    cols: _Side | None = None
    shape: Annotated[str, Field(max_length=64)] | None = None
    shift: str = Field("none", max_length=64, json_schema_extra={"enum": [*SHIFTS]})
    ring: bool = True
    difficulty: str = Field("normal", max_length=64, json_schema_extra={"enum": [*DIFFICULTIES]})


class NewDaily(_NewGame):
    mode: Literal["daily"]
    date: IsoDate


class NewCustom(_NewGame):
    """Give exactly one of `code` (a share code or link) and `text` (a board file)."""

    mode: Literal["custom"]
    code: _Text | None = None
    text: _Text | None = None
    title: Annotated[str, Field(max_length=255)] | None = None


NewGame = NewClassic | NewFree | NewDaily | NewCustom


class _Action(Request):
    request_id: RequestId | None = None


class MoveAction(_Action):
    type: Literal["move"]
    revision: int
    tiles: list[int] = Field(min_length=2, max_length=2)


class PlainAction(_Action):
    type: Literal["undo", "redo", "restart", "hint", "reshuffle", "rescue", "next_level", "rewind", "solution"]
    revision: int


class ClockAction(_Action):
    """These do no harm when late or repeated, so the revision is not checked."""

    type: Literal["tick", "stop", "open"]
    revision: int | None = None


class SignAction(_Action):
    """The player is shown whether the board can still be won. The revision is not checked."""

    type: Literal["sign"]
    revision: int | None = None


Action = MoveAction | PlainAction | ClockAction | SignAction


class FacesRequest(Request):
    kinds: list[_Text] = Field(max_length=MAX_CELLS)
    tile_set: Literal["pictures", "mahjong"] = "pictures"


_SettingName = Annotated[str, Field(pattern=r"^[a-z][a-z0-9_]*$", max_length=64)]
_SettingValue = (
    StrictBool | Annotated[StrictInt, Field(gt=-(2**53), lt=2**53)] | Annotated[StrictStr, Field(max_length=500)]
)


class SettingsChange(RootModel[Annotated[dict[_SettingName, _SettingValue | None], Field(max_length=MAX_SETTINGS)]]):
    """Null removes a setting."""
