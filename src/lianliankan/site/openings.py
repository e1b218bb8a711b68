"""Ready-dealt games, one of which a first visit shows before Python has started."""

import json

from lianliankan import __version__
from lianliankan.game.game import Game
from lianliankan.game.modes import Free
from lianliankan.game.modes.free import first_recipe
from lianliankan.game.saves import write_game
from lianliankan.service.choices import choices_view
from lianliankan.service.views import game_view
from lianliankan.service.workbench import faces_view

_GAMES = 6
_LAYOUTS = {"wide": False, "upright": True}


def opening_files() -> dict[str, bytes]:
    """What every visit needs, and what only a first one does."""
    games = {
        layout: [Game.dealt(Free(), first_recipe(upright).deal(seed)) for seed in range(_GAMES)]
        for layout, upright in _LAYOUTS.items()
    }
    kinds = sorted({kind for dealt in games.values() for kind in dealt[0].history.start.kinds.values()})
    files = {
        "visits": {name: {"version": __version__, "choices": choices_view(up)} for name, up in _LAYOUTS.items()},
        "first": {
            "games": {layout: [_ready(game) for game in dealt] for layout, dealt in games.items()},
            "faces": {"tile_set": "pictures", **faces_view(kinds, "pictures")},
        },
    }
    return {f"{name}.json": json.dumps(content, separators=(",", ":")).encode() for name, content in files.items()}


def _ready(game: Game) -> dict[str, object]:
    return {"game": game_view("", game, best=False), "save": write_game(game)}
