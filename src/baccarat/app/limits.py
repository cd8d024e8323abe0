"""How much one request may ask for. docs/hosting.md states these."""

NAME_LENGTH = 20
CARD_COUPS = 500
IMPORTED_COUPS = 10_000
UNPACKED_BYTES = 8 * 1024 * 1024
LAB_COUPS = 200_000_000
