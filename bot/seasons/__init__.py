"""Seasons in chats."""
