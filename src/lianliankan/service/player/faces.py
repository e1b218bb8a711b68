"""Which picture each of a board's kinds wears in the page. The same kinds always get the same ones."""

from collections import Counter
from collections.abc import Sequence

from lianliankan.art import TILE_SETS, Face, assign_faces, faces
from lianliankan.game.groups import FLOWERS, SEASONS
from lianliankan.game.recipes import DEALT_KINDS
from lianliankan.service.wire import faces as wire

_FRAMED = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 128 128"><image width="128" height="128" href="{}"/></svg>'
)


def faces_view(request: wire.FacesRequest, own_images: Sequence[str] = ()) -> wire.Faces:
    """Where a player has too few pictures of their own, the first set fills in."""
    tile_set = TILE_SETS[0] if request.tile_set == wire.OWN else request.tile_set
    assigned = assign_faces(request.kinds, tile_set, borrow=request.borrow)
    past_the_end = [kind for kind in DEALT_KINDS[len(faces(tile_set)) :] if kind in assigned]
    assigned |= _spare_faces(past_the_end + (_look_alikes(assigned) if request.borrow else []), assigned, tile_set)
    views = {kind: _view(face) if face else None for kind, face in assigned.items()}
    return {"faces": views | _own_faces([kind for kind in DEALT_KINDS if kind in assigned], own_images)}


def _family(face: Face) -> str:
    return next((group[0] for group in (FLOWERS, SEASONS) if face.id in group), face.id)


def _look_alikes(assigned: dict[str, Face | None]) -> list[str]:
    """The numbers that wear a second flower or season, which a player would take to match the first."""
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
