chat-not-allowed = I play only in my owner’s groups.
chat-not-allowed-owner = If this is one, add { $id } to ALLOWED_CHATS.

owner-redis-failed = ⚠️ Redis is not working ({ $why }). Games wait for it. Run “firefrost doctor” on the server.
owner-redis-back = ✅ Redis works again.
owner-webhook-failed = ⚠️ Telegram cannot deliver to the webhook, so I do not hear commands: { $why }. Run “firefrost doctor” on the server.
owner-webhook-back = ✅ The webhook works again.
owner-webhook-elsewhere = it is not set to this server
