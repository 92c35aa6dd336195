"""The model of a game, both as written and as validated, with its tags, notes and diagnostics."""
