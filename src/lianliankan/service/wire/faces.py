"""What requests and answers about tile faces hold."""

from dataclasses import dataclass
from typing import Annotated, TypedDict

from lianliankan.art import TILE_SETS
from lianliankan.game.limits import MOST_CELLS
from lianliankan.service.wire.requests import Text
from lianliankan.storage.own_pictures import Image
from lianliankan.validation import Limits

OWN = "own"
ALL_TILE_SETS = (*TILE_SETS, OWN)


@dataclass(frozen=True)
class FacesRequest:
    kinds: Annotated[list[Text], Limits(most=MOST_CELLS)]
    tile_set: Annotated[str, Limits(one_of=ALL_TILE_SETS)] = "pictures"


class Face(TypedDict):
    tile_set: str
    id: str
    character: str
    names: dict[str, str]
    svg: str


class Faces(TypedDict):
    faces: dict[str, Face | None]


@dataclass(frozen=True)
class NewOwnFace:
    image: Annotated[Image, "A small square JPEG or PNG, as a `data:` address."]


class OwnFace(TypedDict):
    id: str
    image: str


class OwnFaces(TypedDict):
    faces: list[OwnFace]
    most: int
