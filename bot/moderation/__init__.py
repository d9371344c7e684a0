"""The panel of a group's admins, in their private chat."""
