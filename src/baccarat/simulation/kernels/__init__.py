"""The compiled loops. They know no rule but what their tables tell them."""
