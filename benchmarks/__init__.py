"""Measurements, each run as `python -m benchmarks.<name>`."""

import os

# Before numpy is loaded. The networks are too small to gain by threads, whose spinning would count as CPU.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
