"""The review of a finished game, and trying one of its moves again."""
