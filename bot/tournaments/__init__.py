"""Tournaments in chats: their message, the calls to their tables, and their champion."""
