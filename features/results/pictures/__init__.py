"""A result as a picture that people can forward."""
