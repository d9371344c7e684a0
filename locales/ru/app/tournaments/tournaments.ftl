app-tournament-new = Новый турнир
app-tournament-about = От 4 до 200 человек. Все играют одновременно за несколькими столами, а очки складываются.
app-tournament-game = Игра
app-tournament-rounds = Число туров (тур — одна игра)
app-tournament-when = Начало
app-tournament-when-now = Сейчас
app-tournament-when-later = В назначенное время
app-tournament-time = Дата и время в вашем поясе
app-tournament-no-time = Выберите день и время.
app-tournament-replaces = Турнир заменит этот стол, и у него будет своя ссылка.
app-tournament-make = Открыть запись
app-tournament-in-group = Запись на турнир откроется в группе «{ $title }».
app-tournament-save = Сохранить
app-tournament-change-text = Если изменится игра или время, бот сообщит участникам.
app-tournament-change = Изменить турнир

app-tournament-opening = Открываем турнир…
app-tournament-missing-title = Такого турнира нет
app-tournament-missing-text = Возможно, ссылка неполная или турнир давно закончился.
app-tournament-terms = Туров: { $rounds } · { $pace } на ход
app-tournament-host = Организатор: { $name }
app-tournament-invite = Сыграем в турнире по игре «{ $game }»!

app-tournament-open = Идёт запись
app-tournament-starts-at = Начало: { $time }
app-tournament-needed = Нужно ещё участников: { $count }
app-tournament-host-starts = Вы записаны. Начало — по команде организатора.
app-tournament-you-are-in = Вы записаны.
app-tournament-tables-left = Столов в игре: { $count }
app-tournament-next-round = Тур { $round } через
app-tournament-may-end = Если к тому времени не будет хотя бы двух участников, турнир завершится с нынешними результатами.
app-tournament-over = Турнир завершён
app-tournament-champion =
    { $count ->
        [1] Турнир выигрывает { $names }!
       *[other] Общая победа в турнире: { $names }
    }
app-tournament-no-champion = Турнир завершён. Ни у кого нет очков, поэтому нет и чемпиона.
app-tournament-picture = Картинка с чемпионом
app-tournament-closed-stopped = Турнир остановлен, поэтому чемпиона нет.
app-tournament-closed-too_few = Турнир отменён: к началу не набралось четырёх участников.
app-tournament-closed-idle = Турнир отменён: его не начали в течение суток.

app-tournament-enter = Записаться
app-tournament-enter-late = Играть с тура { $round }
app-tournament-entered-late = Вы записаны и играете с тура { $round }.
app-tournament-too-late = Это последний тур, поэтому записаться уже нельзя.
app-tournament-absent = Вы пропустили целый тур, поэтому следующий пройдёт без вас.
app-tournament-come-back = Вернуться с тура { $round }
app-tournament-to-table = К своему столу
app-tournament-start-title = Начать турнир?
app-tournament-start-text = Участников: { $count }. Они сразу сядут за столы, а кто опоздает, пропустит этот тур.
app-tournament-start-yes = Да, начать
app-tournament-stop = Остановить турнир
app-tournament-stop-title = Остановить турнир?
app-tournament-stop-text = Он закончится для всех, без чемпиона, а его столы закроются.
app-tournament-stop-yes = Да, остановить
app-tournament-leave = Выйти из турнира
app-tournament-leave-title = Выйти из турнира?
app-tournament-leave-text = Набранные очки останутся, а недоигранная игра очков не даст. Вернуться можно до начала последнего тура.
app-tournament-withdraw-text = Пока идёт запись, можно записаться снова.
app-tournament-leave-yes = Да, выйти
app-tournament-leave-game = За вас будет играть компьютер. Эта игра не даст турнирных очков, если вас не будет в конце или если больше половины ваших ходов сделают без вас.

app-tournament-entrants = Участники: { $count }
app-tournament-scoring = Игра даёт от 0 до 100 очков: чем больше соперников вы опередили, тем больше. При равенстве выше тот, у кого соперники сильнее: их средний счёт указан в скобках.
app-tournament-out = не играет
app-tournament-tables = Столы тура { $round }
app-tournament-table = Стол { $number }
app-tournament-your-table = Ваш стол
app-tournament-play = Играть
app-tournament-result = Итог
app-tournament-all-tables = Все столы: { $count }
app-tournament-earned = Турнирные очки за тур { $round }: +{ $points }
app-tournament-finished = Турниры
app-tournament-place = Место { $place } из { $of }

app-tournament-again = Ещё один такой
app-tournament-weekly = Еженедельный вечер
app-tournament-weekly-about = Группа проводит этот турнир каждую неделю. Все играют одновременно, а очки складываются.
app-tournament-weekly-few = Если придут только двое или трое, они сыграют за обычным столом.
app-tournament-weekly-too-few = В этот раз игры не будет: не записалось даже двух участников.
app-tournament-one-table = В этот раз — один стол
app-tournament-closed-one_table = Четырёх участников не набралось, поэтому вместо турнира — игра за обычным столом.
app-tournament-closed-skipped = Администратор отменил вечер на этой неделе.
app-tournament-closed-missed = На этой неделе вечера не будет: когда он должен был начаться, бот не работал.
