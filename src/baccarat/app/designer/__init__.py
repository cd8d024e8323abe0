"""The odds page and its designer: reading the form, checking a design, and pricing it."""
