app-phrases = Сказати
app-show-phrases = Фрази інших
