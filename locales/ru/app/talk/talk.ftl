app-phrases = Сказать
app-show-phrases = Чужие фразы
