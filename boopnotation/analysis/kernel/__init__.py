"""What is compiled to WebAssembly: plain functions of integers, which also run as they stand.

All that they read and write is one array of integers, `memory`. Each module lays out its own part
of it, up to its `END`. A search gives up once `memory[NODES]` passes `memory[LAST_NODE]`, and its
result then means nothing. Called again, it goes on from what the table holds.
"""
