"""The notation itself: scanning, splitting into games, parsing and writing."""
