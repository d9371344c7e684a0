"""Teaching each game's network. It needs the `training` extra: see docs/developers/computers.md."""
