"""Tells of stored data that could not be read."""

from lianliankan.service.wire import answers
from lianliankan.storage import Damage

_NOTICES: dict[str, tuple[answers.NoticeCode, str]] = {
    "database": ("database_damaged", "The database was damaged. It is kept as {}, and a new one was started."),
    "game": ("game_damaged", "A saved game cannot be read. It stays in {}, out of play."),
    "settings": ("settings_damaged", "A setting in {} cannot be read, so its default applies."),
    "results": ("results_damaged", "A score in {} cannot be read, and is left out of the records."),
    "pictures": ("pictures_damaged", "One of your own pictures in {} cannot be read, and is left out."),
}


def notice_view(damage: Damage) -> answers.Notice:
    code, sentence = _NOTICES[damage.part]
    return {"code": code, "message": sentence.format(damage.path), "path": str(damage.path)}
