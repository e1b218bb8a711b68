import json
from pathlib import Path

from tests.releases.harness import as_known

FOLDER = Path(__file__).parent
SHOWN = json.loads((FOLDER / "answers.json").read_bytes())
for _game in SHOWN["games"].values():
    _game["notes"] = _game.pop("note_details")
CHALLENGE_LINK = (FOLDER / "challenge.txt").read_text().strip()


def assert_whole(call):
    """`call(operation, **arguments)` reaches a service that was given the release's data."""
    records = call("get_records", date="2026-12-29")
    assert as_known(records, SHOWN["records"]) == SHOWN["records"]
    assert [level["stars"] for level in call("get_journey")["chapters"][0]["levels"]] == SHOWN["stars"]
    assert call("list_own_faces")["faces"] == SHOWN["pictures"]
    assert call("get_settings").items() >= SHOWN["settings"].items()
    assert call("start_game", body={"mode": "daily", "date": "2026-12-28"})["status"] == "won"
    listed = {game["mode"]: game["id"] for game in call("list_games")["games"]}
    listed["journey"] = call("start_game", body={"mode": "journey"})["id"]
    for mode, shown in SHOWN["games"].items():
        game = call("get_game", game_id=listed[mode])
        # That release gave an imported level a new id.
        assert as_known(game, shown) == {**shown, "id": listed[mode]}
    return listed
