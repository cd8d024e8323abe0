"""How much one request may ask for. docs/hosting.md states these."""

from baccarat.common.sentences import Sentence, say

BODY_BYTES = 1024 * 1024
CARD_COUPS = 500
IMPORTED_COUPS = 10_000
IMPORTED_SHOES = 10_000
DRAWN_COUPS = 10_000
DRAWN_SHOES = 200
UNPACKED_BYTES = 8 * 1024 * 1024
LAB_COUPS = 200_000_000
LAB_PATTERNS = 64
SEAT_HELD = 300
"""Seconds, unless the host chooses."""


def too_large(most_bytes: int) -> Sentence:
    fault = say("body-too-large", "That is larger than the limit of {kib} KiB.")
    return fault.fill(kib=most_bytes // 1024)
