"""Between bytes and games: decoding, text, JSON and spreadsheets. No paths."""
