import gc
import os
import random
import re
import signal
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from hypothesis import HealthCheck, settings

from tests import sizes

# Where bytecode is switched off, as in many containers, each process that a test starts would compile the game anew.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False

# The tests already fill every core, so these libraries' own threads would only spin.
os.environ.update(OPENBLAS_NUM_THREADS="1", OPENCV_FOR_THREADS_NUM="1")

# A run in the background ignores Ctrl-C, and would pass that on to the commands that tests interrupt.
if signal.getsignal(signal.SIGINT) is signal.SIG_IGN:
    signal.signal(signal.SIGINT, signal.default_int_handler)

SHARED = Path(__file__).resolve().parents[2] / "shared"


def pytest_addoption(parser):
    parser.addoption("--slow", action="store_true", help="run every test, and every sweep at its full size")


def pytest_configure(config):
    sizes.is_full = config.getoption("slow")
    seeded = {"derandomize": True, "database": None, "deadline": None, "suppress_health_check": [HealthCheck.too_slow]}
    settings.register_profile("seeded", max_examples=sizes.sized(100), **seeded)
    settings.load_profile("seeded")


def pytest_collection_finish():
    # What is loaded by now stays to the end, so the collector need not walk it again and again.
    gc.freeze()


def pytest_runtest_setup(item):
    if item.get_closest_marker("slow") and not item.config.getoption("slow"):
        pytest.skip("runs with --slow")


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers(config):
    """Named tests, or one file's, run in this process, where they start at once and can print."""
    options = config.option
    is_narrow = options.keyword or (len(options.file_or_dir) == 1 and not Path(options.file_or_dir[0]).is_dir())
    return 0 if is_narrow else None


@pytest.fixture(autouse=True)
def repeatable_deals(request, monkeypatch):
    """Deals and reshuffles that are given no seed differ from each other, but are the same in every run of a test."""
    chance = random.Random(request.node.name)
    monkeypatch.setattr("lianliankan.dealer.dealing.random", SimpleNamespace(SystemRandom=lambda: chance))


@pytest.fixture(scope="session")
def shared():
    """Other people's cases and screenshots, which are kept beside the project."""
    if not (SHARED / "cases").is_dir():
        pytest.skip("the public cases and screenshots are not beside the project, in ../shared")
    return SHARED


@pytest.fixture
def code(request):
    """A room's code that no other test has."""
    return re.sub("[^A-Z0-9]", "", request.node.name.upper())[-32:]


@pytest.fixture
def members():
    from tests.server.racing import Members

    with Members() as members:
        yield members
