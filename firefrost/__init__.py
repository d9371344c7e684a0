"""The command line, and the one place where the parts are wired together."""

from firefrost.python_version import refuse_others

# uv installs a package whatever upper limit it names.
refuse_others("Install it with one of those.")
