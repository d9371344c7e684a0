"""Helps to build the project; none of it is installed."""
