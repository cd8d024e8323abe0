"""Keeping the gettext catalogues in step with the English: `make languages`."""
