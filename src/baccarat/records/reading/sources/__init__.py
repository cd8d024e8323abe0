"""Each form of file, as rows and shoe marks."""
