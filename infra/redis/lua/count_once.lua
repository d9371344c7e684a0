-- Changes fields of a hash for one game, unless that game has been counted there already.
-- Returns 0, and does nothing, if a field no longer holds what the caller read. An empty value means "none".
-- With a third key, each field also has a score there.
local values, counted, ranks = unpack(KEYS)
local code, now, remember_until, lifetime = unpack(ARGV)
local FIRST_FIELD, STEP = 5, ranks and 4 or 3

if redis.call('ZSCORE', counted, code) then
  return 1
end
for at = FIRST_FIELD, #ARGV, STEP do
  if (redis.call('HGET', values, ARGV[at]) or '') ~= ARGV[at + 1] then
    return 0
  end
end
for at = FIRST_FIELD, #ARGV, STEP do
  redis.call('HSET', values, ARGV[at], ARGV[at + 2])
  if ranks then
    redis.call('ZADD', ranks, ARGV[at + 3], ARGV[at])
    redis.call('PEXPIRE', ranks, lifetime)
  end
end
redis.call('PEXPIRE', values, lifetime)

redis.call('ZREMRANGEBYSCORE', counted, '-inf', now)
redis.call('ZADD', counted, remember_until, code)
local last = redis.call('ZRANGE', counted, -1, -1, 'WITHSCORES')[2]
redis.call('PEXPIRE', counted, string.format('%d', last - now))
return 1
