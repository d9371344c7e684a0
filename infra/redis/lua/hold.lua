-- Lets nothing go to a chat before a moment. It shortens no hold, but for one that was noted in the future.
local chat, now, moment, skew = KEYS[1], tonumber(ARGV[1]), tonumber(ARGV[2]), ARGV[3]
local held_until, noted_at = unpack(redis.call('HMGET', chat, 'held_until', 'noted_at'))
if (tonumber(noted_at) or 0) > now + skew then
  redis.call('HSET', chat, 'full_at', now)
  held_until = 0
end
if moment > (tonumber(held_until) or 0) then
  redis.call('HSET', chat, 'held_until', moment, 'noted_at', now)
  redis.call('PEXPIRE', chat, moment - now + 60000)
end
