# Alone here, because the Mini App loads this file of every language.
language-name = English
