"""A browser in which the site of the release c4a0e30 was played opens today's site with nothing missing."""

import gzip
import json
from functools import partial

import pytest
from playwright.sync_api import expect

from lianliankan import Board
from tests.browser.backend import call
from tests.browser.hosting import StaticHost
from tests.browser.playing import tiles
from tests.browser.sites import built_site
from tests.browser.solving import expect_verdict, saved
from tests.releases.c4a0e30.stored import CHALLENGE_LINK, FOLDER, SHOWN, assert_whole

RESTORE = """async (stored) => {
    Object.assign(localStorage, stored.localStorage);
    Object.assign(sessionStorage, stored.sessionStorage);
    const {name, version, stores} = stored.indexedDB;
    const opening = indexedDB.open(name, version);
    opening.onupgradeneeded = () => {
        for (const [store, entries] of Object.entries(stores)) {
            const made = opening.result.createObjectStore(store);
            for (const [key, value] of entries)
                made.put(value.bytes ? Uint8Array.from(atob(value.bytes), (byte) => byte.charCodeAt(0)) : value, key);
        }
    };
    await new Promise((resolve) => { opening.onsuccess = resolve; });
    opening.result.close();
}"""


@pytest.mark.slow
def test_games_records_pictures_settings_name_and_work_are_all_there(open_page):
    with StaticHost(built_site() | {"service-worker.js": b"", "blank.html": b""}) as host:
        page = open_page(f"{host.url}blank.html")
        page.evaluate(RESTORE, json.loads(gzip.decompress((FOLDER / "browser.json.gz").read_bytes())))
        host.withholds = lambda name: name.endswith(".wasm.bin")
        page.goto(host.url)
        expect(page.locator("html")).to_have_attribute("data-theme", "dark")
        expect(page.locator("html")).to_have_attribute("lang", "zh-Hans")
        host.withholds = lambda _: False
        expect(tiles(page)).to_have_count(len(SHOWN["games"]["journey"]["tiles"]))
        assert_whole(partial(call, page))

        page.goto(f"{host.url}solve/")
        expect_verdict(page, "solvable")
        assert saved(page) == Board.parse("A B A\nC B C")
        page.goto(host.url + CHALLENGE_LINK)
        expect(page.locator("#ghost")).to_contain_text(SHOWN["challenge"]["name"])
        page.goto(f"{host.url}race/")
        expect(page.get_by_role("textbox").first).to_have_value("Ana")
