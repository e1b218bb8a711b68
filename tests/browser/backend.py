"""Watching and steering a page's calls, on either backend."""

from playwright.sync_api import expect

UNTIL = """
    const until = async (condition) => {
        for (const deadline = performance.now() + 60000; !(await condition()); ) {
            if (performance.now() > deadline) throw new Error(`Never true: ${condition}`);
            await new Promise((resolve) => setTimeout(resolve, 20));
        }
    };
    // A bundle has no module to import, so tapped.js leaves its `call` in the open.
    const {call} = globalThis.backend
        ?? await import(new URL("backend/index.js", document.querySelector("link[rel=icon]").href));
    const done = (request) => new Promise((resolve) => { request.onsuccess = () => resolve(request.result); });
    const entries = async () => {
        const {name} = (await indexedDB.databases()).find(({name}) => name.includes("journal"));
        const database = await done(indexedDB.open(name));
        const items = database.transaction("items").objectStore("items");
        const found = await done(items.getAll(IDBKeyRange.bound("entry/", "entry0")));
        database.close();
        return found;
    };
    const current = async () => {
        await call("get_settings", {});
        await until(async () => (await entries()).length === 0);
        return (await call("get_games_under_way", {})).games[0];
    };
"""


def in_page(page, statements, given=None):
    return page.evaluate(f"async (given) => {{ {UNTIL} {statements} }}", given)


def call(page, operation, **args):
    """Ask the game through the page's backend, unknown to its screen."""
    return in_page(page, "return call(...given)", [operation, args])


def stored_game(page):
    """The current game as the backend has it, once that has heard of everything."""
    return in_page(page, "return current()")


def expect_clock(page, running):
    expect(page.locator("#stats[data-running]")).to_have_count(int(running))


def journalled(page):
    """The types of the stored entries, ticks aside."""
    types = [entry.get("action", {"type": "start"})["type"] for entry in in_page(page, "return entries()")]
    return [type for type in types if type != "tick"]


def asked(page, name):
    """Wait for a call of this operation or action, and give the arguments of all such calls."""
    calls = "asked.filter((call) => call.name === given)"
    return in_page(page, f"await until(() => {calls}.length); return {calls}.map((call) => call.args)", name)


def catch_up(page):
    """Wait until the game screen has dealt with every press so far: its refresh queues behind them."""
    refreshes = 'asked.filter((call) => call.name === "get_game").length'
    in_page(page, f'const n = {refreshes}; dispatchEvent(new Event("focus")); await until(() => {refreshes} > n)')


def tap_next(page, name, **tap):
    """For the next call of this operation or action: `hold` it, `refuse` it, or `change` its answer or event."""
    page.evaluate("([name, tap]) => (taps[name] ??= []).push(tap)", [name, tap])


def release(page):
    in_page(page, "await until(() => held.length); held.shift()()")


def lose_next_answer(page, action):
    """The action is carried out, and the page never hears of it."""
    wanted = [action]

    def choose(route):
        if route.request.post_data_json["type"] not in wanted:
            return route.continue_()
        wanted.clear()
        route.fetch()
        return route.abort()

    page.route("**/actions", choose)
