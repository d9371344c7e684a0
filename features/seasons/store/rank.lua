-- Builds a hash's sorted set anew. Returns 0, and does nothing, if the hash is not what the caller read.
-- The arguments are each field's name, value and score.
local values, ranks = unpack(KEYS)

if redis.call('HLEN', values) * 3 ~= #ARGV then
  return 0
end
for at = 1, #ARGV, 3 do
  if redis.call('HGET', values, ARGV[at]) ~= ARGV[at + 1] then
    return 0
  end
end
redis.call('DEL', ranks)
for at = 1, #ARGV, 3 do
  redis.call('ZADD', ranks, ARGV[at + 2], ARGV[at])
end
redis.call('PEXPIRE', ranks, string.format('%d', redis.call('PTTL', values)))
return 1
