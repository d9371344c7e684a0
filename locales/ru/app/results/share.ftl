app-share-to-chat = В чат
app-share-to-story = В историю
app-share-picture = Результат игры
app-share-no-picture = Картинка не загрузилась. Ссылку на игру можно отправить и без неё.
