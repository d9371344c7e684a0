app-phrases = Сказать
app-show-phrases = Показ чужих фраз
