"""Reading and writing users' files: formats, sources, worker processes and guarded writes."""
