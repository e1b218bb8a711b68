"""What a visit can show before Python has started: the choices, and for a newcomer the Journey's first level."""

import json

from lianliankan import __version__
from lianliankan.game.game import Game
from lianliankan.game.saves import write_game
from lianliankan.service.play.views import game_view
from lianliankan.service.player.faces import TileFaces
from lianliankan.service.starting.choices import choices_view
from lianliankan.service.wire.faces import FacesRequest

_LAYOUTS = {"wide": False, "upright": True}


def opening_files() -> dict[str, bytes]:
    game = Game.of_journey(1)
    view = game_view("", game, best=False)
    faces = {"tile_set": "pictures", **TileFaces().faces_for(FacesRequest(view["kinds"]))}
    files = {
        "visits": {name: {"version": __version__, "choices": choices_view(up)} for name, up in _LAYOUTS.items()},
        "first": {"game": view, "save": write_game(game), "faces": faces},
    }
    return {f"{name}.json": json.dumps(content, separators=(",", ":")).encode() for name, content in files.items()}
