"""What counting can win, scored on the exact edge of every coup."""
