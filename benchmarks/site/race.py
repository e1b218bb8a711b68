"""Milliseconds from a pick until the pair leaves and the tiles slide, in a race on a distant server."""

import random

from benchmarks.common import heading
from benchmarks.site.visitor import play, random_game, times_row, visitor
from tests.browser.playing import control, read_board, tiles
from tests.server.racing import Members
from tests.server.running import RaceServer

ROUND_TRIP_MS = 300
_TERMS = {"rows": 10, "cols": 8, "shift": "left"}
# Half of the round trip passes on each way.
_DISTANT = f"""
    globalThis.WebSocket = class extends WebSocket {{
        constructor(...given) {{
            super(...given);
            this.addEventListener("message", (event) => {{
                if (!event.isTrusted) return;
                event.stopImmediatePropagation();
                const late = new MessageEvent("message", {{data: event.data}});
                setTimeout(() => this.dispatchEvent(late), {ROUND_TRIP_MS / 2});
            }});
        }}
        send(text) {{ setTimeout(() => super.send(text), {ROUND_TRIP_MS / 2}); }}
    }};
"""


def main(quick: bool = False) -> None:
    moves, chance = [], random.Random(1)
    with RaceServer() as server, Members() as members, visitor() as page:
        page.add_init_script(_DISTANT)
        for number in range(1 if quick else 4):
            rival = members.join(server.socket_url(f"ROOM{number}"), name="Bot")
            rival.ask("terms", terms=_TERMS)
            rival.ask("ready")
            page.goto("about:blank")
            page.goto(f"{server.url}race/#room=room{number}")
            control(page, "Ready").click()
            rival.until("room", phase="racing")
            tiles(page).nth(_TERMS["rows"] * _TERMS["cols"] - 1).wait_for(state="attached")
            page.wait_for_timeout(2 * ROUND_TRIP_MS)
            # The last move ends the race, or has the board reshuffled.
            moves += play(page, random_game(read_board(page, "left"), chance)[:-1], 200)
    heading("From the pick to leaving", "Moves", "Median", "95%", "99%")
    times_row(f"In a race, at {ROUND_TRIP_MS} ms round trip", moves)
