"""Filling the tables that the kernels run on, from the rules engine and the systems."""
