"""The report that a designer hands in, as a page and as a table. It is in English alone."""
