"""The deal of the day: the same cards for everybody, with one try each."""
