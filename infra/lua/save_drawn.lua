-- Notes what a board shows, unless the board was removed while it was being drawn.
local boards, drawn = unpack(KEYS)
local place, value, lifetime = unpack(ARGV)
if redis.call('HEXISTS', boards, place) == 1 then
  redis.call('HSET', drawn, place, value)
  redis.call('PEXPIRE', drawn, lifetime)
end
