"""The declared shape of all JSON, and the only code that builds it.

A released key is never renamed or removed. The shapes are `typing_extensions.TypedDict`s, which
Pydantic can turn into OpenAPI on every Python, and which load without it.
"""
