"""A person's own account: their language, name and settings."""
