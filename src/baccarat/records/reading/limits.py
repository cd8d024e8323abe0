"""How large a record may be. docs/records.md states these."""

MIB = 1024 * 1024

FILE_BYTES = 1024 * MIB
LINE_CHARACTERS = MIB
JSON_BYTES = 32 * MIB
JSON_DEPTH = 32
UNPACKED_BYTES = 64 * MIB
SHEET_CELLS = 5_000_000
COLUMNS = 300
"""Later columns are named as not used."""
SORTED_ROWS = 200_000
"""Rows that may be held at once, to put them in order."""
SAMPLE = 1000
"""The form is told from this many first rows, and from rows spread over the rest."""
