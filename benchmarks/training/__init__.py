"""Teaching each game's network. It needs the `training` extra: see docs/computers.md."""
