"""Converting between bytes and games, as text, JSON or spreadsheets, without touching the disk."""
