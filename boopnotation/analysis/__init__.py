"""The engine's search, and the reviews and puzzles made with it. Only `compiled` needs wasmtime."""
