"""The pages' requests, apart from any transport: the form of each, and what it asks of `app`."""
