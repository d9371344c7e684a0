"""The coach's reviews of finished games: asked for, made in another process, and kept."""
