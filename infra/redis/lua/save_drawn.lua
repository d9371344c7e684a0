-- Notes what a board shows, unless the board was removed while it was being drawn. Both expire together.
local boards, drawn = unpack(KEYS)
local place, value = unpack(ARGV)
if redis.call('HEXISTS', boards, place) == 1 then
  redis.call('HSET', drawn, place, value)
  local time_left = redis.call('PTTL', boards)
  if time_left > 0 then
    redis.call('PEXPIRE', drawn, time_left)
  end
end
