app-profile-loading = Открываем профиль…
app-profile-failed = Не удалось открыть профиль
app-profile-empty-title = Первая игра ещё впереди
app-profile-empty-text = Сыграйте до конца, и здесь появятся ваши победы и повторы игр. А за игры с другими людьми вы получите ещё и рейтинг.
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
app-profile-replay-hint = Нажмите на игру, чтобы открыть повтор, или на лампочку — разбор.
app-profile-replay = Повтор
app-profile-place = Место { $place } из { $seats }
app-profile-yesterday = вчера
