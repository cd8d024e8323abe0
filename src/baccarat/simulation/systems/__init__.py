"""Betting systems: as files, which the kernel plays, and as classes of Python."""
