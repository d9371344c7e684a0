app-phrases = Say something
app-show-phrases = Show others’ phrases
