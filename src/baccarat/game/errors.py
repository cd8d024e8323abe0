"""The errors that the package raises on purpose."""


class BaccaratError(Exception):
    """The base of every error that the package raises on purpose."""


class MalformedInputError(BaccaratError, ValueError):
    """The input cannot be read: an unknown card, a stake that is no number, a broken file."""


class IllegalActionError(BaccaratError):
    """The input is understood but not allowed, such as a stake above the limit."""
