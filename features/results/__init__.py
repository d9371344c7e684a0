"""What a finished game leaves: statistics, ratings, its record and its picture."""
