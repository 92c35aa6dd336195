"""A game being recorded, at the keyboard or through the web server."""
