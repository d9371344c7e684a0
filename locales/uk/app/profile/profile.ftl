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
app-profile-replay-hint = Торкніться гри — буде повтор, лампочки — розбір.
app-profile-replay = Повтор
app-profile-place = Місце { $place } з { $seats }
app-profile-yesterday = учора

app-profile-data = Ваші дані
app-profile-download = Завантажити мої дані
app-profile-delete = Видалити мої дані
app-profile-delete-title = Видалити всі ваші дані?
app-profile-delete-text = Рейтинги, статистику й налаштування буде стерто, а ваше ім’я зникне з минулих ігор і ліг. Поточні ігри за вас дограє комп’ютер.
app-profile-delete-warning = Скасувати це неможливо.
app-profile-keep = Залишити
app-profile-delete-yes = Видалити назавжди
app-profile-deleting = Видаляємо…
app-profile-delete-failed = Не вдалося завершити видалення.
app-profile-deleted-title = Ваші дані видалено
app-profile-gathering = У вас багато ігор, тож файл готуватиметься близько хвилини. Зачекайте тут або спробуйте трохи згодом.
app-profile-deleting-text = Застосунок можна закрити. У вас багато ігор, і зі старіших ім’я зникне за кілька хвилин. Бот повідомить про це, якщо може вам писати.
app-profile-deleted-text = Застосунок можна закрити. Якщо повернетеся, усе почнеться з чистого аркуша.
app-profile-start-afresh = Почати спочатку
