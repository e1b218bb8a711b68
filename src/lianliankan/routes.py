"""Where each of the service's operations is found over HTTP. The server and the page both go by this table."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from lianliankan import vision
from lianliankan.files.text import MAX_BYTES
from lianliankan.service.wire.faces import OWN
from lianliankan.storage import backup

API = "/api/v1"
BODY_LIMIT = 256 * 1024


class Route(NamedTuple):
    """The parameter `body` is the request's body, those in braces are in the path, and the rest are in the query."""

    method: str
    path: str
    body_limit: int = BODY_LIMIT
    # Whether the work is cancelled when its client leaves. The Solve page drops a solve at each edit.
    droppable: bool = False
    # Whether a call with this body gives out or changes the player's own pictures, or erases, and so needs the token.
    is_private: Callable[[object], bool] = lambda _: False


def _always(_: object) -> bool:
    return True


def _asks_for_own_faces(body: object) -> bool:
    return isinstance(body, Mapping) and body.get("tile_set") == OWN


ROUTES = {
    "visit": Route("POST", "/visit"),
    "list_games": Route("GET", "/games"),
    "get_games_under_way": Route("GET", "/under-way"),
    "start_game": Route("POST", "/games"),
    "get_game": Route("GET", "/games/{game_id}"),
    "act": Route("POST", "/games/{game_id}/actions"),
    "get_outlook": Route("GET", "/games/{game_id}/outlook", droppable=True),
    "get_board": Route("GET", "/games/{game_id}/board"),
    "get_challenge": Route("GET", "/games/{game_id}/challenge"),
    "open_channel": Route("POST", "/lines/{channel}"),
    "send_message": Route("POST", "/lines/{channel}/messages"),
    "poll_messages": Route("GET", "/lines/{channel}/messages", droppable=True),
    "get_faces": Route("POST", "/faces", is_private=_asks_for_own_faces),
    "list_own_faces": Route("GET", "/faces/own", is_private=_always),
    "add_own_face": Route("POST", "/faces/own", is_private=_always),
    "remove_own_face": Route("DELETE", "/faces/own/{face_id}", is_private=_always),
    "get_journey": Route("GET", "/journey"),
    "get_settings": Route("GET", "/settings"),
    "change_settings": Route("PATCH", "/settings"),
    "get_records": Route("GET", "/records"),
    "erase_progress": Route("DELETE", "/progress", is_private=_always),
    "export_data": Route("GET", "/backup", is_private=_always),
    "import_data": Route("POST", "/backup", backup.MOST_BYTES, is_private=_always),
    "read_text": Route("POST", "/workbench/text", MAX_BYTES, droppable=True),
    "list_readings": Route("POST", "/workbench/readings", MAX_BYTES, droppable=True),
    "decode_text": Route("POST", "/workbench/decoded", MAX_BYTES, droppable=True),
    "read_picture": Route("POST", "/workbench/picture", vision.MAX_BYTES, droppable=True),
    "solve_board": Route("POST", "/workbench/solve", droppable=True),
    "explain_pair": Route("POST", "/workbench/explain"),
    "write_file": Route("POST", "/workbench/file"),
    "read_words": Route("POST", "/words/list", MAX_BYTES, droppable=True),
    "deal_words": Route("POST", "/words/rounds"),
    "draw_qr_code": Route("POST", "/words/qr-code", droppable=True),
}
