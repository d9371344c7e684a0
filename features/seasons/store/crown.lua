-- Copies the best rows of a season that has ended into the list of champions, unless that has been done since its last game.
local uncrowned, champions, told, values, ranks = unpack(KEYS)
local season, lifetime = unpack(ARGV)

if redis.call('SISMEMBER', uncrowned, season) == 0 then
  return
end
redis.call('HSETNX', told, season, 0)
for _, title in ipairs(redis.call('HKEYS', champions)) do
  if title:sub(1, #season + 1) == season .. ':' then
    redis.call('HDEL', champions, title)
  end
end
local best = redis.call('ZREVRANGE', ranks, 0, 0, 'WITHSCORES')[2]
if best and tonumber(best) > 0 then
  for _, person in ipairs(redis.call('ZRANGEBYSCORE', ranks, best, best)) do
    local row = redis.call('HGET', values, person)
    if row then
      redis.call('HSET', champions, season .. ':' .. person, row)
    end
  end
end
redis.call('SREM', uncrowned, season)
redis.call('PEXPIRE', champions, lifetime)
redis.call('PEXPIRE', told, lifetime)
