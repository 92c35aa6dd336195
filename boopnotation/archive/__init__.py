"""Many games at once: standings, and finding games."""
