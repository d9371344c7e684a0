"""What a process tells its owner: logs, metrics and errors."""
