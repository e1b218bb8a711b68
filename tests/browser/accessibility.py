from axe_playwright_python.sync_playwright import Axe

# Preloading injects a <style>, which the content security policy refuses.
OPTIONS = {"preload": False, "resultTypes": ["violations"]}
# Colours that are still fading in would be measured half-way.
FINISH_ANIMATIONS = """() => {
    for (const animation of document.getAnimations()) {
        if (animation.effect.getComputedTiming().endTime !== Infinity) animation.finish();
    }
}"""


def run_axe(page):
    """axe-core finds no serious or critical fault in what the page shows now."""
    page.evaluate(FINISH_ANIMATIONS)
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    faults = [
        (violation["id"], node["target"], node["failureSummary"])
        for violation in page.evaluate("async options => (await axe.run(options)).violations", OPTIONS)
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"]
    ]
    assert not faults, faults
