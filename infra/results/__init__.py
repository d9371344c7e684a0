"""What finished games add up to: ratings, each person's statistics, and each group's league."""
