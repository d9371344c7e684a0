-- Builds a hash's sorted set anew, and seals it. Returns 0, and does nothing, if the hash is not what the caller read.
-- The seal lies among the markers, with score 0. A release that keeps no sorted set drops it as expired when it counts a game.
local values, counted, ranks = unpack(KEYS)
local seal = ARGV[1]

if redis.call('HLEN', values) * 3 ~= #ARGV - 1 then
  return 0
end
for at = 2, #ARGV, 3 do
  if redis.call('HGET', values, ARGV[at]) ~= ARGV[at + 1] then
    return 0
  end
end
redis.call('DEL', ranks)
for at = 2, #ARGV, 3 do
  redis.call('ZADD', ranks, ARGV[at + 2], ARGV[at])
end
local lifetime = string.format('%d', redis.call('PTTL', values))
redis.call('PEXPIRE', ranks, lifetime)
redis.call('ZADD', counted, 0, seal)
if redis.call('PTTL', counted) < 0 then
  redis.call('PEXPIRE', counted, lifetime)
end
return 1
