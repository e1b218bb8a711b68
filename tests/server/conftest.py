from contextlib import ExitStack, closing

import pytest
from starlette.testclient import TestClient

from lianliankan.server.app import create_app
from lianliankan.server.deals import Deals
from lianliankan.server.dependencies import Services
from lianliankan.server.store import Store
from lianliankan.server.workers import Workers


class FakeTime:
    ms = 0

    def __call__(self):
        return self.ms


@pytest.fixture
def now():
    return FakeTime()


@pytest.fixture
def open_client(tmp_path, now, monkeypatch):
    """Opens servers on one data folder. They have real workers, but start none and deal nothing until asked."""

    async def stay_cold(_):
        pass

    monkeypatch.setattr(Workers, "warm_up", stay_cold)
    monkeypatch.setattr(Deals, "prepare", lambda *_: None)
    with ExitStack() as stack:

        def open_client(admission=None, folder=tmp_path):
            store = stack.enter_context(closing(Store(folder)))
            app = create_app(Services(store, now), admission)
            return stack.enter_context(TestClient(app, base_url="http://127.0.0.1:8642"))

        yield open_client


@pytest.fixture
def client(open_client):
    return open_client()
