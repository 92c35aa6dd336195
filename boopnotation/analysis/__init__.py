"""The engine's search, and the reviews and puzzles made with it.

wasmtime is imported only when compiled code is first needed.
"""
