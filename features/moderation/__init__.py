"""What a group's admins can do about its people and its season."""
