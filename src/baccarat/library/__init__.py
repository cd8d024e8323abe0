"""The public functions. They take what people type, and hand exact values to the engine."""
