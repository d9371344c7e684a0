"""`/privacy`, and the files and news that follow from it."""
