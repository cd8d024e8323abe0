"""How a result reaches `views`, which alone builds JSON and pictures of it.

This is the one import that points up the layers. It is made only when a user asks.
"""

from typing import Any


def _export(result: object, form: str) -> Any:
    from baccarat.views.exports import export

    return export(result, form)


class AsDict:
    __slots__ = ()

    def to_dict(self) -> dict[str, Any]:
        """Plain data, ready for JSON, as the commands print it."""
        return dict(_export(self, "dict"))


class AsRow(AsDict):
    __slots__ = ()

    def to_row(self) -> dict[str, Any]:
        """One flat row, ready for a DataFrame. Figures are floats."""
        return dict(_export(self, "row"))


class AsRows(AsDict):
    __slots__ = ()

    def to_rows(self) -> list[dict[str, Any]]:
        """Flat rows with the same keys, ready for a DataFrame. Figures are floats."""
        return list(_export(self, "rows"))


class AsFiles:
    __slots__ = ()

    def to_html(self) -> str:
        """One self-contained page, fit to print. Save it as UTF-8."""
        return str(_export(self, "page"))

    def to_csv(self) -> str:
        """The rows of `to_rows`, safe to open in a spreadsheet."""
        return str(_export(self, "csv"))

    def to_rows(self) -> list[dict[str, Any]]:
        """Flat rows with the same keys, ready for a DataFrame. Figures are floats."""
        return list(_export(self, "rows"))


class Drawn:
    """A notebook shows it as a picture or a table."""

    __slots__ = ()

    def _repr_html_(self) -> str:
        return str(_export(self, "html"))
