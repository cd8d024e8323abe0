"""Exact odds for any pay table and any shoe."""
