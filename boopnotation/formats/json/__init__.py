"""Reading and writing games as JSON and JSON Lines."""
