"""Redis itself: reaching it, running one, its keys and scripts, leases and jobs."""
