"""Users' files: the table of formats, sources, processes, and the one guarded way to write."""
