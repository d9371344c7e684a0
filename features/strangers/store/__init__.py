"""Blocks and reports. Their subject is never shown either, not even in their download."""
