"""What the tools find, as plain data that views can show."""
