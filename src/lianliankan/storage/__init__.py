"""One player's games, scores and settings in SQLite. docs/storage.md describes the schema."""

from lianliankan.storage.database import FILE_NAME, DiskFullError, StorageError
from lianliankan.storage.store import Damage, Setting, Store

__all__ = ["FILE_NAME", "Damage", "DiskFullError", "Setting", "StorageError", "Store"]
