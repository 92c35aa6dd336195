"""Turning the records that were handed in into matches, pairings, standings and ratings."""
