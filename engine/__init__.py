"""The games, the table and computer players. Pure: no I/O, no clock, no global random, no wording."""
