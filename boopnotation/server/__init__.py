"""The server behind `boop serve`."""
