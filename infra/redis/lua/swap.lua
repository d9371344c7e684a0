-- Sets a key if it is missing or holds what the caller saw, and returns the value that stands.
local expected, new, lifetime = unpack(ARGV)
local current = redis.call('GET', KEYS[1])
if current and current ~= expected then
  return current
end
redis.call('SET', KEYS[1], new, 'PX', lifetime)
return new
