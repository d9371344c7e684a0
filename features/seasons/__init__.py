"""A group's monthly seasons, their champions, and its all-time list."""
