"""Building HTML, so that text stays text: whatever is not `Html` is escaped."""

from collections.abc import Iterable, Sequence
from html import escape


class Html(str):
    __slots__ = ()


def joined(parts: Iterable[object]) -> Html:
    return Html("".join(part if isinstance(part, Html) else escape(str(part)) for part in parts))


def tag(name: str, *parts: object, kind: str = "", **attributes: str) -> Html:
    """`kind` is its class."""
    given = {"class": kind, **attributes}
    written = "".join(f' {key}="{escape(value)}"' for key, value in given.items() if value)
    end = "" if name in ("a", "b", "code", "td", "th", "dt") else "\n"
    return Html(f"<{name}{written}>{joined(parts)}</{name}>{end}")


def table(
    headings: Sequence[object],
    rows: Iterable[Sequence[object]],
    total: Sequence[object] = (),
    kind: str = "",
) -> Html:
    """Each row is headed by its first cell."""

    def row(cells: Sequence[object], kind: str = "") -> Html:
        first, *others = cells
        return tag("tr", tag("th", first, scope="row"), *(tag("td", c) for c in others), kind=kind)

    head = tag("tr", *(tag("th", heading, scope="col") for heading in headings))
    body = tag("tbody", *map(row, rows), row(total, "total") if total else "")
    return tag("div", tag("table", tag("thead", head), body, kind=kind), kind="scroll")


def terms(pairs: Iterable[tuple[object, object]], kind: str) -> Html:
    return tag("dl", *(tag("div", tag("dt", term), tag("dd", it)) for term, it in pairs), kind=kind)
