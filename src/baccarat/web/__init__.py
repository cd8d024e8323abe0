"""The server. It turns requests into calls and results into messages."""
