"""A backup of the server's database."""

from pathlib import Path

from typing_extensions import TypedDict


class BackupJson(TypedDict):
    database: str
    backup: str
    bytes: int


def backup_json(database: Path, backup: Path, size: int) -> BackupJson:
    return {"database": str(database), "backup": str(backup), "bytes": size}
