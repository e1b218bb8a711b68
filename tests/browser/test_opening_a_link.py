"""The site opens wherever a link is tapped: on a slow line, among a chat app's scripts, or with a word on why not."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

from lianliankan import to_code
from tests.browser.backend import call
from tests.browser.chromium import FLAGS, installed_browser
from tests.browser.hosting import StaticHost
from tests.browser.playing import TRAP, control, tiles
from tests.browser.sites import built_site, shipped_site
from tests.server.running import eventually

LINK = f"#board={to_code(TRAP)}"
FOREIGN_SCRIPTS = """
    new MutationObserver((_, watcher) => {
        if (!document.querySelector("script[data-app] + *")) return;
        watcher.disconnect();
        for (const src of ["missing.js", "throws.js", "rejects.js"]) {
            document.head.append(Object.assign(document.createElement("script"), {src, type: "module"}));
        }
        for (const kind of ["error", "unhandledrejection"]) {
            addEventListener(kind, () => (globalThis.failures = (globalThis.failures ?? 0) + 1), true);
        }
    }).observe(document, {childList: true, subtree: true});
"""
# Each fails one step of Python's start. Of Pyodide's two instances, only its program has imports.
NO_MEMORY = """
    const real = WebAssembly.%s;
    WebAssembly.%s = (source, imports) => (%s) ? Promise.reject(new RangeError("no memory")) : real(source, imports);
"""
STEPS = [("compile", "true"), ("instantiate", "imports"), ("instantiate", "!imports")]


@pytest.fixture
def host(browser):
    with StaticHost(built_site() | {"service-worker.js": b""}, max_age=0) as host:
        yield host


@pytest.fixture
def new_page(browser):
    """Outside `open_page`, for tests that cause script errors."""
    with closing(browser.new_context(locale="zh-CN")) as context:
        yield context.new_page()


def is_python(name):
    return name.endswith("/host.js")


def file_of(host, ending):
    return next(name for name in host.files if name.endswith(ending))


def test_the_first_move_needs_250_kb_in_12_requests_and_its_data_comes_beside_its_script(browser, tmp_path):
    # A browser with a profile, since only that fetches the manifest and its icon.
    options = {"executable_path": installed_browser(), "args": FLAGS, "locale": "zh-TW"}
    with (
        StaticHost(shipped_site()) as host,
        closing(browser.browser_type.launch_persistent_context(tmp_path, **options)) as context,
    ):
        page = context.pages[0]
        host.withholds = lambda name: name.endswith(".js")
        page.goto(host.url, wait_until="commit")
        early = ["locales/zh-Hant.json", *page.locator("[data-early]").get_attribute("data-early").split()]
        assert eventually(lambda: set(early) <= {name.partition("/")[2] for name, _ in host.sent})
        host.withholds = is_python
        expect(page.locator("[data-cell] img")).to_have_count(6)
        assert eventually(lambda: any("/backdrops/" in name for name, _ in host.sent))
        context.new_cdp_session(page).send("Page.getAppManifest")
        assert len(host.sent) <= 12, host.sent
        assert sum(size for _, size in host.sent) <= 250_000


@pytest.mark.slow
def test_a_foreign_scripts_failure_is_not_ours(host, new_page):
    host.files |= {"throws.js": b"throw new Error('foreign')", "rejects.js": b"Promise.reject(new Error('foreign'))"}
    host.withholds = lambda name: name.endswith(("en.json", "Hans.json"))
    new_page.add_init_script(FOREIGN_SCRIPTS)
    new_page.goto(host.url, wait_until="commit")
    assert eventually(lambda: new_page.evaluate("globalThis.failures") == 3)
    host.withholds = is_python
    expect(tiles(new_page)).to_have_count(6)
    expect(new_page.locator("#gate")).to_have_count(0)


@pytest.mark.slow
@pytest.mark.parametrize("ending", ["/main.js", "/index.css", "/zh-Hans.json"])
def test_a_file_of_ours_that_breaks_is_told_with_a_retry(host, new_page, ending):
    host.withholds, host.breaks = is_python, lambda name: name.endswith(ending)
    new_page.goto(host.url)
    expect(new_page.locator("#gate")).to_contain_text("没有下载完整")
    host.breaks = lambda _: False
    new_page.locator("#gate button").click()
    expect(new_page.locator("#gate")).to_have_count(0)
    expect(tiles(new_page)).to_have_count(6)


@pytest.mark.slow
@pytest.mark.parametrize(("old_way", "words"), [("", "已复制"), ("document.execCommand = () => false;", "请手动复制")])
def test_an_old_browser_gets_the_link_though_its_clipboard_refuses(host, new_page, old_way, words):
    host.withholds = is_python
    refusal = "navigator.clipboard.writeText = () => Promise.reject(new DOMException('', 'NotAllowedError'));"
    new_page.add_init_script(f"delete window.DecompressionStream; {refusal} {old_way}")
    new_page.goto(host.url + LINK)
    gate = new_page.locator("#gate")
    expect(gate).to_contain_text("浏览器版本太旧")
    gate.get_by_role("button", name="复制").click()
    expect(gate).to_contain_text(words)
    selected = "field => field.value.slice(field.selectionStart, field.selectionEnd)"
    assert gate.get_by_label("本页链接").evaluate(selected) == host.url + LINK


@pytest.mark.slow
def test_a_browser_too_old_for_python_gets_the_link(host, open_page):
    name = file_of(host, "/host.js")
    host.files[name] = b"WebAssembly.compile = () => Promise.reject(new WebAssembly.CompileError());" + host.files[name]
    page = open_page(f"{host.url}learn/")
    expect(page.get_by_role("alert")).to_contain_text("too old")
    control(page, "Link to this page").click()
    expect(page.locator("dialog input")).to_have_value(f"{host.url}learn/")


@pytest.mark.slow
@pytest.mark.parametrize(("step", "when"), STEPS)
def test_a_python_that_finds_no_memory_says_so_and_can_be_tried_again(host, new_page, step, when):
    name = file_of(host, "/host.js")
    host.files[name] = (NO_MEMORY % (step, step, when)).encode() + host.files[name]
    new_page.goto(f"{host.url}learn/")
    expect(new_page.get_by_role("alert")).to_contain_text("内存不足")
    host.files[name] = built_site()[name]
    control(new_page, "重试").click()
    assert call(new_page, "list_games")["games"] == []
    expect(new_page.get_by_role("alert")).to_have_count(0)


@pytest.mark.slow
@pytest.mark.both_backends
def test_forced_dark_mode_leaves_the_day_look_alone(site, open_board):
    site.store_settings(theme="light")
    page = open_board(TRAP, color_scheme="dark")
    expect(page.locator("html")).to_have_attribute("data-theme", "light")
    tile, tools = tiles(page).last, page.context.new_cdp_session(page)
    page.evaluate("document.fonts.ready.then(() => {})")
    by_day = tile.screenshot(animations="disabled")
    tools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    forced = tile.screenshot(animations="disabled")
    tools.send("Emulation.setAutoDarkModeOverride")
    assert forced == by_day
