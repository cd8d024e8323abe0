"""The text that stands in a page's HTML, in the passages that js/lib/passages.js looks up."""

from collections.abc import Iterator
from html.parser import HTMLParser

_ATTRIBUTES = ("aria-label", "placeholder", "title")
_EMPHASIS = ("em", "strong", "code")


def passages(html: str) -> Iterator[str]:
    reader = _Reader()
    reader.feed(html)
    reader.end_run()
    return (each for each in reader.found if any(map(str.isalpha, each)))


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.found: list[str] = []
        self._run = ""
        self._left_until = ""

    def end_run(self) -> None:
        if not self._left_until:
            self.found.append(" ".join(self._run.split()))
        self._run = ""

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in _EMPHASIS:
            self._run += f"<{tag}>"
            return
        self.end_run()
        self.found += [value for name, value in attrs if name in _ATTRIBUTES and value]
        if ("translate", "no") in attrs or tag == "noscript":
            self._left_until = tag

    def handle_endtag(self, tag: str) -> None:
        if tag in _EMPHASIS:
            self._run += f"</{tag}>"
            return
        self.end_run()
        if tag == self._left_until:
            self._left_until = ""

    def handle_comment(self, data: str) -> None:
        self.end_run()

    def handle_data(self, data: str) -> None:
        self._run += data
