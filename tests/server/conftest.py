from tests.server.clients import client, open_client, runner, time  # noqa: F401
