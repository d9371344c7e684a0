-- Lets nothing go to a chat before a moment, and never shortens a hold.
local chat, now, moment = KEYS[1], tonumber(ARGV[1]), tonumber(ARGV[2])
if moment > (tonumber(redis.call('HGET', chat, 'held_until')) or 0) then
  redis.call('HSET', chat, 'held_until', moment)
  redis.call('PEXPIRE', chat, moment - now + 60000)
end
