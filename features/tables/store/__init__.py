"""What tables keep beside their logs: the public queue, table talk, and calls to their players."""
