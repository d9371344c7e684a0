"""Where computer players think, for their own moves and for hints."""
