"""The worked example of docs/extending.md."""
