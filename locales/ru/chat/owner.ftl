chat-not-allowed = Я играю только в группах своего владельца.
chat-not-allowed-owner = Если это одна из них, добавьте { $id } в ALLOWED_CHATS.

owner-redis-failed = ⚠️ Redis не работает ({ $why }). Игры продолжатся, когда он заработает. Запустите на сервере «firefrost doctor».
owner-redis-back = ✅ Redis снова работает.
owner-webhook-failed = ⚠️ Telegram не может достучаться до вебхука, поэтому я не слышу команд: { $why }. Запустите на сервере «firefrost doctor».
owner-webhook-back = ✅ Вебхук снова работает.
owner-webhook-elsewhere = он не настроен на этот сервер
