app-phrases = Сказати
app-show-phrases = Показ чужих фраз
