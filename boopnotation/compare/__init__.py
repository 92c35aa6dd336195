"""Comparing and repairing records. Both work on written games, which may be illegal."""
