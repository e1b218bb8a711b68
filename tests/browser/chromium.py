"""Finding and starting a real Chromium."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Error

SETTING = "LIANLIANKAN_BROWSER"
NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
# Chrome's installers for macOS and Windows leave it off PATH.
USUAL_PLACES = (
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    os.path.expandvars(r"%ProgramFiles%\Google\Chrome\Application\chrome.exe"),
)
FLAGS = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
# Every window would load the address bar's own pages, at a second of CPU time. The flag replaces Playwright's list of
# features, so those of it that keep the browser off the network and its timing plain are named again.
FLAGS += [
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,AimEnabled,HttpsUpgrades,LensOverlay,MediaRouter,"
    "NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch"
]
# Tests do without these, which make a new frame or process for each load, and draw on an emulated graphics card.
THRIFTY = [
    *FLAGS[:-1],
    f"{FLAGS[-1]},RenderDocument,ProactivelySwapBrowsingInstance,SpareRendererForSitePerProcess",
    "--disable-site-isolation-trials",
    "--disable-gpu",
    # Python starts anew in each test, which is over before most of its code has repaid being optimised.
    "--js-flags=--wasm-tiering-budget=1000000000",
]
REMEDY = f"Put Chromium or Chrome on PATH, name it in {SETTING}, or run `python -m playwright install chromium`."


class NoBrowserError(Exception):
    pass


def installed_browser():
    if named := os.environ.get(SETTING):
        if found := shutil.which(named):
            return found
        raise NoBrowserError(f"{SETTING} names {named}, which is not a program. {REMEDY}")
    return next(filter(None, map(shutil.which, NAMES + USUAL_PLACES)), None)


def launch(playwright, flags=FLAGS):
    """The browser named in the setting, else an installed one, else Playwright's own."""
    path = installed_browser()
    try:
        if path is None and not Path(playwright.chromium.executable_path).exists():
            install = [sys.executable, "-m", "playwright", "install", "chromium"]
            subprocess.run(install, check=True, capture_output=True, timeout=600)
        return playwright.chromium.launch(executable_path=path, args=flags)
    except (Error, subprocess.SubprocessError) as error:
        raise NoBrowserError(f"No browser could be started ({str(error).splitlines()[0]}). {REMEDY}") from error
