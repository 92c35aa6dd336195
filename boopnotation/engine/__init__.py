"""Squares, moves, positions, rule sets and symmetries. No input, output or dependencies."""
