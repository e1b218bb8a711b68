"""Carries play that a tab could not store into the file that another tab has stored meanwhile."""

from __future__ import annotations

import json
from collections.abc import Callable
from contextlib import closing
from typing import Any, Literal, TypeVar

from lianliankan.service import Lane, Problem, Runner, Service
from lianliankan.storage import FILE_NAME, Store

_T = TypeVar("_T")


class _InlineRunner(Runner):
    async def run(self, lane: Lane, function: Callable[..., _T], *arguments: object) -> _T:
        return function(*arguments)


async def changes_since(base: bytes, store: Store) -> bytes | None:
    """A backup of only what differs from the file `base`, or it would undo what the other tab did to the rest."""
    folder = store.path.parent / "base"
    folder.mkdir(exist_ok=True)
    (folder / FILE_NAME).unlink(missing_ok=True)
    if base:
        (folder / FILE_NAME).write_bytes(base)
    with closing(Store(folder, journal="MEMORY")) as earlier:
        before = await _exported(earlier)
    now = await _exported(store)
    return None if now == before else json.dumps({key: _new_in(now[key], before[key]) for key in now}).encode()


async def carry_into(store: Store, changes: bytes) -> Literal["replaced", "lost"] | None:
    """Where both tabs played in one slot, this tab's game goes on, and the other leaves its score."""
    service = Service(store, _InlineRunner())
    try:
        answer = await service.call("import_data", {"body": changes, "on_clash": "ask"})
        if clashes := answer["clashes"]:
            answer = await service.call("import_data", {"body": changes, "on_clash": "replace"})
    except Problem:
        return "lost"
    return "lost" if answer["pictures_left_out"] else "replaced" if clashes else None


async def _exported(store: Store) -> Any:
    return json.loads((await Service(store, _InlineRunner()).call("export_data", {}))["text"])


def _new_in(now: Any, before: Any) -> Any:
    if isinstance(now, dict):
        return {key: value for key, value in now.items() if value != before.get(key)}
    return [item for item in now if item not in before] if isinstance(now, list) else now
