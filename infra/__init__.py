"""What is stored, and the services that store it. `services.py` wires them together."""
