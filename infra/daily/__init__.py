"""The deal of the day: its cards, and how everybody did."""
