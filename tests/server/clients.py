"""Fixtures that reach a service through its HTTP adapter, inside the test's own process."""

import random
from contextlib import ExitStack, closing

import pytest
from starlette.testclient import TestClient

from lianliankan.server.app import create_app
from lianliankan.server.pictures import read_screenshot
from lianliankan.service import Service
from lianliankan.storage import Store
from tests.service.runtime import FakeTime, InlineRunner


@pytest.fixture
def time():
    return FakeTime()


@pytest.fixture
def runner():
    return InlineRunner()


@pytest.fixture
def open_client(tmp_path, time, runner):
    """Opens servers, by default on one data folder."""
    chance = random.Random(1)
    with ExitStack() as stack:

        def open_client(access=None, folder=tmp_path):
            store = stack.enter_context(closing(Store(folder)))
            service = Service(store, runner, time, chance, read_screenshot)
            client = stack.enter_context(TestClient(create_app(service, access), base_url="http://127.0.0.1:8642"))
            stack.callback(client.portal.call, service.close)
            client.store, client.service = store, service
            return client

        yield open_client


@pytest.fixture
def client(open_client):
    return open_client()
