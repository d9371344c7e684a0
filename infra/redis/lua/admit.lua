-- Sets a field of a hash, unless it is a new one and the hash is full. Returns 1 if it did.
local hash = KEYS[1]
local field, value, most, lifetime = unpack(ARGV)
if redis.call('HEXISTS', hash, field) == 0 and redis.call('HLEN', hash) >= tonumber(most) then
  return 0
end
redis.call('HSET', hash, field, value)
redis.call('PEXPIRE', hash, lifetime)
return 1
