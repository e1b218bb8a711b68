"""Races once in a room, by the protocol of docs/race-protocol.md.

python examples/race_bot.py ws://127.0.0.1:8700/api/v1/rooms/ABCD [SECONDS_A_MOVE]
"""

import json
import sys
import time

from websockets.sync.client import connect


def race(address: str, pause: float) -> None:
    with connect(address, proxy=None, max_queue=None) as room:

        def say(**message: object) -> None:
            room.send(json.dumps(message))

        say(type="join", name="Bot")
        round_number, number, moves, is_waiting = 0, 0, [], False
        for message in (message for frame in room for message in json.loads(frame)):
            match message:
                case {"type": "welcome", "player": me}:
                    say(type="ready")
                case {"type": "race", "round": round_number} | {"type": "room", "round": round_number}:
                    pass
                case {"type": "hand", "moves": moves}:
                    pass
                case {"type": "answer"}:
                    is_waiting = False
                case {"type": "results", "standings": standings} if number:
                    print("Place", next(racer["place"] for racer in standings if racer["player"] == me))
                    return
                case {"type": "closed", "error": error}:
                    sys.exit(error["message"])
            if moves and not is_waiting:
                time.sleep(pause)
                number, is_waiting = number + 1, True
                say(type="move", round=round_number, tiles=moves[0], number=number)
                moves = []


if __name__ == "__main__":
    race(sys.argv[1], float(sys.argv[2]) if sys.argv[2:] else 2.0)
