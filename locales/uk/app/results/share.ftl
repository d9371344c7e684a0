app-share-to-chat = У чат
app-share-to-story = В історію
app-share-picture = Результат гри
app-share-no-picture = Картинка не завантажилася. Посилання на гру можна надіслати й без неї.
