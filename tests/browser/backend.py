"""Watching and steering a page's calls, on either backend."""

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
    const current = async () => call("get_game", {game_id: (await call("list_games", {})).games[0].id});
"""


def in_page(page, statements, given=None):
    return page.evaluate(f"async (given) => {{ {UNTIL} {statements} }}", given)


def call(page, operation, **args):
    """Ask the game through the page's backend, unknown to its screen."""
    return in_page(page, "return call(...given)", [operation, args])


def stored_game(page):
    """The current game as the backend has it."""
    return in_page(page, "return current()")


def expect_clock(page, running):
    in_page(page, "await until(async () => (await current()).clock.running === given)", running)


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
