-- Changes a hash's field if it still holds what the caller saw.
local field, expected, new = unpack(ARGV)
if redis.call('HGET', KEYS[1], field) == expected then
  redis.call('HSET', KEYS[1], field, new)
end
