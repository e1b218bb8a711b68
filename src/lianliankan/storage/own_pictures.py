"""The player's own pictures for tiles."""

import hashlib
from typing import Annotated

from lianliankan import validation
from lianliankan.game.recipes import DEALT_KINDS
from lianliankan.storage.store import Damage, Store

MOST_PICTURES = len(DEALT_KINDS)
# The pattern holds each format's first bytes, and no sign that could end an attribute.
_DATA_ADDRESS = "data:image/(jpeg;base64,/9j/|png;base64,iVBORw0KGg)[A-Za-z0-9+/]+=*"
Image = Annotated[str, validation.Limits(most=100_000, pattern=_DATA_ADDRESS)]


class OwnPictures:
    def __init__(self, store: Store) -> None:
        self._store = store

    def images(self) -> dict[str, str]:
        """By id, the oldest first."""
        found = {}
        for face_id, image in self._store.query("SELECT id, image FROM own_faces ORDER BY rowid"):
            with self._store.skipping(Damage("pictures", self._store.path)):
                found[validation.read(str, face_id, "id")] = validation.read(Image, image, "image")
        return found

    def add(self, *images: str) -> tuple[int, int]:
        """How many were new, and how many more found no room. A picture is kept once, or two kinds would look alike."""
        here = self.images()
        new = [image for image in dict.fromkeys(images) if _id_of(image) not in here]
        fitting = new[: max(0, MOST_PICTURES - len(here))]
        for image in fitting:
            # In the place of a damaged copy, if there is one.
            self._store.query("INSERT OR REPLACE INTO own_faces VALUES (?, ?)", _id_of(image), image)
        return len(fitting), len(new) - len(fitting)

    def remove(self, face_id: str) -> None:
        self._store.query("DELETE FROM own_faces WHERE id = ?", face_id)


def _id_of(image: str) -> str:
    return hashlib.sha256(image.encode()).hexdigest()[:16]
