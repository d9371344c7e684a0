"""Mechanisms that know no feature: Redis, jobs, events, the tables' logs, people, and where boards are."""
