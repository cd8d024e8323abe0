"""Read, write and check records of shoes."""
