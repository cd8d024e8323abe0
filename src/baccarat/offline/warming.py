"""Loading, between requests, what the other pages will need."""

from collections.abc import Iterator
from importlib import import_module

from baccarat.offline.routes import ROUTES, Request


def steps() -> Iterator[None]:
    for module in ("api.cards", "api.teaching", "offline.tables"):
        import_module(f"baccarat.{module}")
        yield
    ROUTES["/api/lesson"](Request(b""))
    yield
    import_module("numpy")
    yield
    ROUTES["/api/design/shoe"](Request(b"{}"))
