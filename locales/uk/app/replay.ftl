app-replay = Повтор
app-replay-opening = Відкриваємо повтор…
app-replay-missing-title = Такого повтору немає
app-replay-missing-text = Повтори зберігаються обмежений час. Можливо, він уже минув або посилання неповне.
app-replay-early-title = Цю гру не дограно
app-replay-early-text = У повторі видно карти всіх гравців, тому він є лише в завершеної гри.
app-replay-to-table = До столу

app-replay-begins = Гра починається. Усі карти відкрито.
app-replay-no-cards = Немає карт для полювання.
app-replay-back = Хід назад
app-replay-forward = Хід уперед
app-replay-play = Відтворити
app-replay-best = Головний момент
app-replay-go-to-round = Перейти до раунду
app-replay-moves = Усі ходи
app-replay-chart = Рахунок за раундами
app-replay-slider = Хід
app-replay-position = Хід { $step } з { $steps }, раунд { $round }
app-replay-download = Завантажити запис гри
app-replay-share = Поділитися повтором
app-replay-share-text = Подивіться повтор гри «{ $game }» з відкритими картами!

## The check of a finished game's deal.

app-deal-checking = Звіряємо роздачу…
app-deal-confirmed = Роздачу підтверджено
app-deal-failed = Роздача не збігається!
app-deal-unable = Роздачу не звірено
app-deal-proves-seen = Карти, що випали, збігаються з відбитком, який цей пристрій бачив під час гри. Його видають до першого ходу, тож порядок колоди було визначено від початку.
app-deal-proves-stated = Карти, що випали, збігаються з відбитком, який сервер надає зараз. Давнішого на цьому пристрої немає: якщо гравці бачили такий самий, порядок колоди було визначено до першого ходу.
app-deal-does-not-prove = Це не доводить, що колоду тасували чесно або що власник сервера не підглядав у карти.
app-deal-changed-text = Роздача, яку сервер відкрив після гри, не збігається з її відбитком. Карти могли підмінити, тож не довіряйте цьому результату.
app-deal-misdealt-text = Роздача збігається з відбитком, але у грі випадали інші карти. Не довіряйте цьому результату.
app-deal-unable-text = Цей браузер не може обчислити SHA-256, тому роздачу не звірено. Відкрийте повтор на іншому пристрої або завантажте запис гри й перевірте його командою «firefrost verify».
app-deal-hash-seen = Відбиток, збережений під час гри
app-deal-hash-stated = Відбиток, який надає сервер
app-deal-hash-computed = Обчислено на цьому пристрої
