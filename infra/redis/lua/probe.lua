-- Fails unless a script may read the clock and publish, which a user with every right to keys may not.
redis.call('TIME')
redis.call('PUBLISH', ARGV[1], '')
