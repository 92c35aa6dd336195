"""The game itself: squares, moves, positions, rule sets and symmetries, with no input or output."""
