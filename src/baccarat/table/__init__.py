"""The table: one pure state machine that every front end drives."""
