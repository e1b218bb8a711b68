"""One whole game on the static site in Firefox and one in WebKit, with a real mouse, a hint and a reload."""

import pytest

from lianliankan import Board, cell_name, deal, parse_cell, solve, to_code
from tests.browser.hosting import StaticHost
from tests.browser.other_browsers import firefox, webkit
from tests.browser.sites import built_site
from tests.server.running import eventually

TILES = """[...document.querySelectorAll("[data-cell]")].map((tile) => {
    const {x, y, width, height} = tile.getBoundingClientRect();
    return [tile.dataset.cell, tile.dataset.kind, x + width / 2, y + height / 2];
})"""


@pytest.mark.slow
@pytest.mark.parametrize("launch", [firefox, webkit])
def test_a_whole_game(launch, tmp_path):
    def tiles():
        return {name: (kind, point) for name, kind, *point in browser.run(TILES)}

    def comes(condition):
        assert eventually(lambda: browser.run(condition), 120), browser.run("document.body.innerText")

    def play(moves):
        shown = tiles()
        browser.click([shown[cell_name(cell)][1] for move in moves for cell in move])
        comes(f"{TILES}.length === {len(shown) - 2 * len(moves)}")

    with StaticHost(built_site()) as host, launch(tmp_path) as browser:
        browser.go(f"{host.url}#board={to_code(deal(6, 8, seed=1).board)}")
        comes(f"{TILES}.length > 0 && document.getAnimations().length === 0")
        assert sum(name.endswith("/start.json") for name, _ in host.sent) == 1
        kinds = {parse_cell(name): kind for name, (kind, _) in tiles().items()}
        rows, cols = max(kinds)
        moves = solve(Board([[kinds[r, c] for c in range(cols + 1)] for r in range(rows + 1)]), 60).moves
        play(moves[:10])
        browser.go(host.url)
        comes(f"{TILES}.length === {len(kinds) - 20}")
        play(moves[10:-2])
        browser.run("""[document.querySelector("[data-command=hint]").click()]""")
        comes("document.querySelectorAll('.hinted').length === 2")
        play(moves[-2:])
        comes("document.querySelector('.stamp') !== null")
        assert browser.run("document.getElementById('trouble').hidden")
