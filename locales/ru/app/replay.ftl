app-replay = Повтор
app-replay-opening = Открываем повтор…
app-replay-missing-title = Такого повтора нет
app-replay-missing-text = Повторы хранятся ограниченное время. Возможно, оно уже вышло или ссылка неполная.
app-replay-early-title = Эта игра не доиграна
app-replay-early-text = В повторе видны карты всех игроков, поэтому он есть только у законченной игры.
app-replay-to-table = К столу

app-replay-begins = Игра начинается. Все карты открыты.
app-replay-no-cards = Нет карт для охоты.
app-replay-back = Ход назад
app-replay-forward = Ход вперёд
app-replay-play = Воспроизвести
app-replay-best = Лучший момент
app-replay-go-to-round = Перейти к раунду
app-replay-moves = Все ходы
app-replay-chart = Счёт по раундам
app-replay-slider = Ход
app-replay-position = Ход { $step } из { $steps }, раунд { $round }
app-replay-download = Скачать запись игры
app-replay-share = Поделиться повтором
app-replay-share-text = Посмотрите повтор игры «{ $game }» с открытыми картами!

## The check of a finished game's deal.

app-deal-checking = Сверяем раздачу…
app-deal-confirmed = Раздача подтверждена
app-deal-failed = Раздача не совпадает!
app-deal-unable = Раздача не сверена
app-deal-proves-seen = Выпавшие карты совпадают с отпечатком, который это устройство видело во время игры. Его выдают до первого хода, а значит, порядок колоды был определён с самого начала.
app-deal-proves-stated = Выпавшие карты совпадают с отпечатком, который сервер выдаёт сейчас. Более раннего на этом устройстве нет: если игроки видели такой же, порядок колоды был определён до первого хода.
app-deal-does-not-prove = Это не доказывает, что колоду тасовали честно или что владелец сервера не подглядывал в карты.
app-deal-changed-text = Раздача, которую сервер открыл после игры, не совпадает с её отпечатком. Карты могли подменить, поэтому не доверяйте этому результату.
app-deal-misdealt-text = Раздача совпадает с отпечатком, но в игре выпадали другие карты. Не доверяйте этому результату.
app-deal-unable-text = Этот браузер не может вычислить SHA-256, поэтому раздача не сверена. Откройте повтор на другом устройстве или скачайте запись игры и проверьте её командой «firefrost verify».
app-deal-hash-seen = Отпечаток, сохранённый во время игры
app-deal-hash-stated = Отпечаток, который выдаёт сервер
app-deal-hash-computed = Вычислено на этом устройстве
