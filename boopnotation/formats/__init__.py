"""Reading and writing: decoding, text, JSON, spreadsheets, and safe file writes."""
