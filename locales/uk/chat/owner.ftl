chat-not-allowed = Я граю лише в групах свого власника.
chat-not-allowed-owner = Якщо це одна з них, додайте { $id } до ALLOWED_CHATS.

owner-redis-failed = ⚠️ Redis не працює ({ $why }). Ігри чекають на нього. Запустіть на сервері «firefrost doctor».
owner-redis-back = ✅ Redis знову працює.
owner-webhook-failed = ⚠️ Telegram не може доставити оновлення на вебхук, тож я не отримую команд: { $why }. Запустіть на сервері «firefrost doctor».
owner-webhook-back = ✅ Вебхук знову працює.
owner-webhook-elsewhere = його не налаштовано на цей сервер
