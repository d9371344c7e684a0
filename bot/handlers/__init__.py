"""What all updates share, and the commands and menus that belong to no one feature."""
