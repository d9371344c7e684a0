"""Opening a table, playing at it, its clock, and playing again."""
