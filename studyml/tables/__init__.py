"""Users' tables, from files or pasted text."""
