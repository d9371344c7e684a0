app-profile-loading = Открываем профиль…
app-profile-failed = Не удалось открыть профиль
app-profile-empty-title = Первая игра ещё впереди
app-profile-empty-text = Доиграйте игру до конца, и здесь появятся ваши результаты и повторы. А за игры с другими людьми — ещё и рейтинг.
app-profile-choose-game = Выбрать игру

app-profile-played = Сыграно
app-profile-won = Выиграно
app-profile-streak = Серия побед
app-profile-best = Лучшая серия
app-profile-rating = Рейтинг
app-profile-provisional = «?» означает, что рейтинг пока предварительный. Нужно ещё несколько игр с другими людьми.
app-profile-unrated = Рейтинга пока нет: на него влияют только игры с другими людьми.
app-profile-unplayed = Законченных игр пока нет

app-profile-recent = Последние игры
app-profile-replay-hint = Нажмите на игру — будет повтор, на лампочку — разбор.
app-profile-replay = Повтор
app-profile-place = Место { $place } из { $seats }
app-profile-yesterday = вчера

app-profile-data = Ваши данные
app-profile-download = Скачать мои данные
app-profile-delete = Удалить мои данные
app-profile-delete-title = Удалить все ваши данные?
app-profile-delete-text = Рейтинги, статистика и настройки будут стёрты, а ваше имя исчезнет из прошлых игр и лиг. Текущие игры за вас доиграет компьютер.
app-profile-delete-warning = Отменить это нельзя.
app-profile-keep = Оставить
app-profile-delete-yes = Удалить навсегда
app-profile-deleting = Удаляем…
app-profile-delete-failed = Не удалось завершить удаление.
app-profile-deleted-title = Ваши данные удалены
app-profile-gathering = У вас много игр, поэтому файл будет готовиться около минуты. Подождите здесь или попробуйте чуть позже.
app-profile-deleting-text = Приложение можно закрыть. У вас много игр, и из старых имя исчезнет за несколько минут. Бот сообщит об этом, если может вам писать.
app-profile-deleted-text = Приложение можно закрыть. Если вернётесь, всё начнётся с чистого листа.
app-profile-start-afresh = Начать заново
