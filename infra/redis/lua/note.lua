-- Adds to a sorted set whose members each expire at their score. The key lasts as long as its last member.
local key = KEYS[1]
local member, now, expiry = unpack(ARGV)
-- The addition comes first: a full Redis lets a script do anything once it has removed something.
redis.call('ZADD', key, expiry, member)
redis.call('ZREMRANGEBYSCORE', key, '-inf', now)
local last = redis.call('ZRANGE', key, -1, -1, 'WITHSCORES')[2]
redis.call('PEXPIRE', key, string.format('%d', last - now))
