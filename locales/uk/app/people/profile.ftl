app-profile-loading = Відкриваємо профіль…
app-profile-failed = Не вдалося відкрити профіль
app-profile-empty-title = Перша гра ще попереду
app-profile-empty-text = Дограйте гру до кінця, і тут з’являться ваші результати й повтори. А за ігри з іншими людьми — ще й рейтинг.
app-profile-choose-game = Обрати гру

app-profile-played = Зіграно
app-profile-won = Виграно
app-profile-streak = Серія перемог
app-profile-best = Найдовша серія
app-profile-rating = Рейтинг
app-profile-provisional = «?» означає, що рейтинг поки що попередній. Потрібно ще кілька ігор з іншими людьми.
app-profile-unrated = Рейтингу ще немає: на нього впливають лише ігри з іншими людьми.
app-profile-unplayed = Завершених ігор ще немає

app-profile-recent = Останні ігри
app-profile-replay-hint = Торкніться гри, щоб відкрити повтор, або лампочки, щоб відкрити розбір.
app-profile-replay = Повтор
app-profile-place = Місце { $place } з { $seats }
app-profile-yesterday = учора
