-- Moves a partition's jobs back by as much as the clock was, unless its heartbeat has changed meanwhile.
-- That counts as an outage. Returns 1 if it was done.
local jobs, leases, pulse = unpack(KEYS)
local beat, now, lease_end = tonumber(ARGV[1]), tonumber(ARGV[2]), ARGV[3]
if tonumber(redis.call('HGET', pulse, 'beat')) ~= beat then
  return 0
end
redis.call('HSET', pulse, 'beat', ARGV[2], 'outage_ended', ARGV[2], 'outages', '')
redis.call('HDEL', pulse, 'heard')

local waiting = redis.call('ZRANGEBYSCORE', jobs, '(' .. ARGV[2], '+inf', 'WITHSCORES')
for index = 1, #waiting, 2 do
  redis.call('ZADD', jobs, string.format('%d', math.max(now, waiting[index + 1] - (beat - now))), waiting[index])
end
for _, job in ipairs(redis.call('ZRANGEBYSCORE', leases, '(' .. lease_end, '+inf')) do
  redis.call('ZADD', leases, lease_end, job)
end
return 1
