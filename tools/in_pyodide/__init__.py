"""Build steps that Pyodide runs, so that bytecode and compression are the same on any machine."""
