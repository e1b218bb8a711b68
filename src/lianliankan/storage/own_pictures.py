"""The player's own pictures for tiles."""

import hashlib
from collections.abc import Iterable
from typing import Annotated

from lianliankan import validation
from lianliankan.storage.store import Damage, Store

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
            with self._store.skipping(Damage("settings", self._store.path)):
                found[validation.read(str, face_id, "id")] = validation.read(Image, image, "image")
        return found

    def add(self, images: Iterable[str]) -> None:
        """A picture is kept once, or two kinds would look the same."""
        for image in images:
            self._store.query("INSERT OR IGNORE INTO own_faces VALUES (?, ?)", image_id(image), image)

    def remove(self, face_id: str) -> None:
        self._store.query("DELETE FROM own_faces WHERE id = ?", face_id)


def image_id(image: str) -> str:
    return hashlib.sha256(image.encode()).hexdigest()[:16]
