"""Downloading and deleting one's own data."""
