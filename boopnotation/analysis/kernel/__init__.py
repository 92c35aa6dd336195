"""The engine's search: plain functions of integers, which are compiled to WebAssembly.

The functions also run as ordinary Python. All that they read and write is one array of integers,
`memory`. Each module lays out its own part of the array, up to its `END`. A search gives up once
`memory[NODES]` passes `memory[LAST_NODE]`, and its result then means nothing. Called again, it
resumes from the transposition table.
"""
