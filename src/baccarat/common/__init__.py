"""Tools that every package shares, and that know nothing of baccarat."""
