"""What is stored, and the services that store it. `services.py` wires them together."""

from infra import moves

moves.keep_old_names()
