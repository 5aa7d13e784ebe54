"""The static site's carrier of sessions. It runs in Pyodide, in a worker of the page."""
