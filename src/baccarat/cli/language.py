"""`--lang`, and the language that a player's command speaks without it."""

import locale
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import click

from baccarat.cli.options import GIVEN_TWICE
from baccarat.cli.output import exit_with
from baccarat.common.errors import BaccaratError, MalformedInputError
from baccarat.common.languages import ENGLISH, LANGUAGES, nearest_language, speaking
from baccarat.common.sentences import Sentence, say
from baccarat.common.words import quote, series

_LOCALE_VARIABLES = "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"
_ASKED, _SPOKEN = "baccarat.language.asked", "baccarat.language.spoken"


class Translated(click.Command):
    """A command that takes --lang, and speaks that language from its first error on."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        about = f"{series(LANGUAGES, 'or')}. At a terminal, your locale's by default."
        self.params.append(click.Option(["--lang"], metavar="L", help=about, expose_value=False))

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        lenient = click.Context(self, ctx, resilient_parsing=True, ignore_unknown_options=True)
        values, _, given = self.make_parser(lenient).parse_args([*args])
        as_json = "as_json" in values
        language = ENGLISH if as_json else _by_default()
        with _speaking(language):
            if (times := [each.name for each in given].count("lang")) > 1:
                raise MalformedInputError(GIVEN_TWICE.fill(option="--lang", times=times))
            if "lang" in values:
                ctx.meta[_ASKED] = asked = _named(values["lang"])
                language = asked if as_json else _or_english(asked)
        ctx.meta[_SPOKEN] = language
        with _speaking(language):
            try:
                return super().parse_args(ctx, args)
            except click.UsageError as error:
                if language == ENGLISH:
                    raise
                usage = f"{ctx.command_path} --help"
                cure = say("see-usage", "See {command}.", command=usage)
                raise MalformedInputError(_usage_fault(error).then(cure)) from None

    def invoke(self, ctx: click.Context) -> Any:
        with _speaking(ctx.meta[_SPOKEN]):
            return super().invoke(ctx)


def language_of_files() -> str:
    """A file may be for anyone, so the locale has no say in it."""
    return str(click.get_current_context().meta.get(_ASKED, ENGLISH))


@contextmanager
def _speaking(language: str) -> Iterator[None]:
    with speaking(language):
        try:
            yield
        except BaccaratError as error:
            exit_with(error)


def _named(name: str) -> str:
    if language := nearest_language(name):
        return language
    from baccarat.common.validation import unknown_language

    raise MalformedInputError(unknown_language(name))


def _by_default() -> str:
    """The first of the user's languages that we have. A script always gets English."""
    if not (sys.stdout and sys.stdout.isatty()):
        return ENGLISH
    for name in _locales():
        if re.match(r"(C|POSIX)\b", name):
            break
        if (language := nearest_language(name.partition("@")[0])) and _can_show(language):
            return language
    return ENGLISH


def _locales() -> list[str]:
    """As gettext has it, the first variable that is set decides, and may list several."""
    names = next(filter(None, map(os.environ.get, _LOCALE_VARIABLES)), "")
    if sys.platform == "win32" and not names:
        import ctypes

        names = locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    return list(filter(None, names.split(":")))


def _can_show(language: str) -> bool:
    encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
    return b"?" not in LANGUAGES[language].encode(encoding, "replace")


def _or_english(language: str) -> str:
    """English is of more use than rows of question marks."""
    if _can_show(language):
        return language
    fault = f"The output's encoding, {sys.stdout.encoding}, cannot show {language}"
    print(f"{fault}, so this is in English. Try PYTHONIOENCODING=utf-8.", file=sys.stderr)
    return ENGLISH


def _usage_fault(error: click.UsageError) -> Sentence:
    """Click's own words are in English alone."""
    match error:
        case click.NoSuchOption(option_name=name):
            return say("no-such-option", "There is no option {given}.", given=quote(name))
        case click.BadOptionUsage(option_name=name):
            fault = say("option-misused", "{option} lacks its value, or has one that it must not.")
            return fault.fill(option=name)
        case click.MissingParameter():
            return say("argument-missing", "An argument is missing.")
        case click.BadParameter(param=click.Option(opts=[name], type=click.Choice() as kind)):
            fault = say("option-takes", "{option} takes {choices}.")
            return fault.fill(option=name, choices=series(kind.choices, "or"))
        case click.BadParameter(param=click.Option(opts=[name])):  # only numbers are left to fail
            fault = say("option-takes-number", "{option} takes a whole number, such as 1.")
            return fault.fill(option=name)
    return say("argument-extra", "There are too many arguments.")
