"""Games as written and as validated, with their tags, notes and diagnostics."""
