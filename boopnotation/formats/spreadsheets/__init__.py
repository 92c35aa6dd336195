"""Spreadsheets: tables of games, score sheets, and the table of moves."""
