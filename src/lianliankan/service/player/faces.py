"""The picture of each of a board's kinds in the page. The same kinds always get the same ones."""

from collections import Counter
from collections.abc import Sequence

from lianliankan.art import TILE_SETS, Face, assign_faces, faces
from lianliankan.errors import LianliankanError
from lianliankan.game.groups import FLOWERS, SEASONS
from lianliankan.game.recipes import DEALT_KINDS
from lianliankan.messages import Message
from lianliankan.service.operations import operation
from lianliankan.service.wire import faces as wire
from lianliankan.service.wire import requests
from lianliankan.storage.own_pictures import MOST_PICTURES, OwnPictures

_FRAMED = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 128 128"><image width="128" height="128" href="{}"/></svg>'
)


class TileFaces:
    def __init__(self, pictures: OwnPictures | None = None) -> None:
        self._pictures = pictures

    @operation
    async def get_faces(self, body: wire.FacesRequest) -> wire.Faces:
        """The picture of each of a board's kinds, or null for one to be shown by name."""
        return self.faces_for(body)

    def faces_for(self, request: wire.FacesRequest) -> wire.Faces:
        """Where a player has too few pictures of their own, the first set fills in."""
        is_own = request.tile_set == wire.OWN
        tile_set = TILE_SETS[0] if is_own else request.tile_set
        assigned = assign_faces(request.kinds, tile_set)
        past_the_end = [kind for kind in DEALT_KINDS[len(faces(tile_set)) :] if kind in assigned]
        assigned |= _spare_faces(past_the_end + _look_alikes(assigned), assigned, tile_set)
        views = {kind: _view(face) if face else None for kind, face in assigned.items()}
        images = [*self._pictures.images().values()] if is_own and self._pictures else []
        return {"faces": views | _own_faces([kind for kind in DEALT_KINDS if kind in assigned], images)}


class OwnFaces:
    def __init__(self, pictures: OwnPictures) -> None:
        self._pictures = pictures

    @operation
    async def list_own_faces(self) -> wire.OwnFaces:
        """The player's own pictures, which make the tile set `own`."""
        images = self._pictures.images()
        return {"faces": [{"id": key, "image": image} for key, image in images.items()], "most": MOST_PICTURES}

    @operation
    async def add_own_face(self, body: wire.NewOwnFace) -> wire.OwnFaces:
        """Add a picture, unless it is there already."""
        _, left_out = self._pictures.add(body.image)
        if left_out:
            full = "A set has at most {limit} pictures. Remove one first."
            raise LianliankanError(Message("faces.full", full, limit=MOST_PICTURES))
        return await self.list_own_faces()

    @operation
    async def remove_own_face(self, face_id: requests.Id) -> wire.OwnFaces:
        """Remove a picture, if it is there."""
        self._pictures.remove(face_id)
        return await self.list_own_faces()


def _family(face: Face) -> str:
    return next((group[0] for group in (FLOWERS, SEASONS) if face.id in group), face.id)


def _look_alikes(assigned: dict[str, Face | None]) -> list[str]:
    """The numbers that show a second flower or season, which a player would take to match the first."""
    numbered = {kind: _family(face) for kind in DEALT_KINDS if (face := assigned.get(kind))}
    firsts = {family: kind for kind, family in reversed(numbered.items())}
    return [kind for kind, family in numbered.items() if firsts[family] != kind]


def _spare_faces(kinds: list[str], assigned: dict[str, Face | None], tile_set: str) -> dict[str, Face]:
    """Faces that the other kinds leave unused. A second flower or season comes last."""
    taken = {face for kind, face in assigned.items() if face and kind not in kinds}
    seen = Counter(map(_family, taken))
    before: dict[Face, int] = {}
    for face in faces(tile_set):
        if face not in taken:
            before[face] = seen[_family(face)]
            seen[_family(face)] += 1
    return dict(zip(kinds, sorted(before, key=before.__getitem__), strict=False))


def _own_faces(kinds: list[str], images: Sequence[str]) -> dict[str, wire.Face]:
    """Each board begins at another picture, so that all get their turn."""
    first = sum(map(int, kinds))
    own: dict[str, wire.Face] = {}
    for turn, kind in enumerate(kinds[: len(images)], first):
        index = turn % len(images)
        svg = _FRAMED.format(images[index])
        own[kind] = {"tile_set": wire.OWN, "id": str(index + 1), "character": "", "names": {}, "svg": svg}
    return own


def _view(face: Face) -> wire.Face:
    names = dict(face.names)
    return {"tile_set": face.tile_set, "id": face.id, "character": face.character, "names": names, "svg": face.svg}
