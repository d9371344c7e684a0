"""Tables in Redis: their logs, the cache and the feed, and the service through which they change."""
