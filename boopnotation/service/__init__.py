"""What pages ask for: a typed request in, a typed reply out. No HTTP, and no threads."""
