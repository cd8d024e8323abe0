"""The pages' requests, answered in the browser itself, under Pyodide. `make site` builds it."""
