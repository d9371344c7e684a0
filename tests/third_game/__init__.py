"""The worked example of docs/developers/extending.md."""
