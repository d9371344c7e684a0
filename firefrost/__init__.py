"""The command line, and the one place where the parts are wired together."""

from infra import moves

moves.keep_old_names()
