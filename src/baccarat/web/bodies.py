"""Bodies that a worker checks, and not FastAPI."""

from typing import Any


def takes(model: type) -> dict[str, Any]:
    """Declares a body that FastAPI is to leave unread."""
    schema = {"$ref": f"#/components/schemas/{model.__name__}"}
    return {"requestBody": {"required": True, "content": {"application/json": {"schema": schema}}}}
