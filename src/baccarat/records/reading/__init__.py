"""Reading records in the forms that people keep them."""
