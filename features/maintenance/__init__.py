"""Letting running games finish before the server is stopped."""
