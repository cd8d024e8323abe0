"""There are no accounts. A browser makes up a secret key, and is known by its hash."""

from hashlib import sha256
from typing import Annotated

from pydantic import StringConstraints

Key = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9_-]{32,128}$")]


def owner_of(key: str) -> str:
    """The database holds no key, so a copy of it cannot take anyone's seat."""
    return sha256(key.encode()).hexdigest()[:32]
