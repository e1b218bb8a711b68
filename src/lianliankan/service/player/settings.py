"""The page's settings. The service keeps them, and acts on none."""

from lianliankan.service.operations import operation
from lianliankan.service.wire import answers, requests
from lianliankan.storage import Store


class Settings:
    def __init__(self, store: Store) -> None:
        self._store = store

    @operation
    async def get_settings(self) -> answers.Settings:
        """Every stored setting."""
        return self._store.settings()

    @operation
    async def change_settings(self, body: requests.SettingsChange) -> answers.Settings:
        """Change some settings, and get them all. Null removes a setting."""
        self._store.change_settings(body)
        return self._store.settings()
