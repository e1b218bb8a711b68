"""On the static site, a second Python lives only while it has work."""

import pytest

from tests.browser.backend import call
from tests.browser.hosting import StaticHost
from tests.browser.playing import TRAP
from tests.browser.sites import built_site

# The first Python's worker starts with this. It counts its own workers, and holds its timers of 20 s until it is asked.
WATCHED = b"""
    const counts = {started: 0, ended: 0}, idle = new Map(), channel = new BroadcastChannel("workers");
    const Worker = class extends globalThis.Worker {
        constructor(...given) { super(...given); counts.started++; }
        terminate() { super.terminate(); counts.ended++; }
    };
    const setTimeout = (act, ms) => (ms === 20000 ? idle.set(act, act) && act : globalThis.setTimeout(act, ms));
    const clearTimeout = (timer) => idle.delete(timer) || globalThis.clearTimeout(timer);
    channel.onmessage = ({data: hasIdled}) => {
        if (hasIdled) for (const act of [...idle.values()]) act();
        channel.postMessage([counts.started, counts.ended]);
    };
"""
COUNT = """(hasIdled) => new Promise((resolve) => {
    globalThis.channel = Object.assign(new BroadcastChannel("workers"), {onmessage: ({data}) => resolve(data)});
    channel.postMessage(hasIdled);
})"""


@pytest.mark.slow
def test_it_starts_for_a_long_search_only_and_ends_when_idle(browser, open_page):
    def solve():
        return call(page, "solve_board", body={"board": {"grid": [["A", "A"]]}})["verdict"]

    files = built_site() | {"service-worker.js": b""}
    name = next(name for name in files if name.endswith("/host.js"))
    with StaticHost(files | {name: WATCHED + files[name]}) as host:
        page = open_page(host.url)
        assert call(page, "start_game", body={"mode": "classic"})["classic"]["level"] == 1
        game = call(page, "start_game", body={"mode": "custom", "text": str(TRAP)})
        assert call(page, "act", game_id=game["id"], body={"type": "hint", "revision": 0})["event"]["safe"]
        assert page.evaluate(COUNT, False) == [0, 0]
        assert [solve(), solve()] == ["solvable"] * 2
        assert page.evaluate(COUNT, False) == [1, 0]
        assert page.evaluate(COUNT, True) == [1, 1]
        assert solve() == "solvable"
        assert page.evaluate(COUNT, False) == [2, 1]
