"""Reading records in the forms that people keep them. docs/architecture.md has the design."""
