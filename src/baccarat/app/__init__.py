"""Each thing that a user does, once. Front ends only carry, store and print what these give."""
