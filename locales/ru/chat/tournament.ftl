## The sign-up

chat-tournament-title = 🏟 Турнир · { $game }
chat-tournament-rounds =
    { $rounds ->
        [one] { $rounds } тур
        [few] { $rounds } тура
       *[other] { $rounds } туров
    }
chat-tournament-pitch = Все играют одновременно за несколькими столами и каждый тур пересаживаются. Побеждает тот, у кого больше очков.
chat-tournament-host-starts = Начало — по команде организатора.
chat-tournament-starts = Начало:
chat-tournament-host = Организатор: { $name }
chat-tournament-entrants = Участники ({ $count }): { $names }
chat-tournament-more = и ещё { $count }
chat-tournament-how-called = Игры проходят не в этом чате. Нажмите «{ $key }» один раз, и я буду звать вас за стол в каждом туре.
chat-tournament-called-here = Вы в турнире. Ваш стол появится в этом чате.
chat-tournament-link = Ссылка для друзей: { $link }
chat-tournament-invitation = Присоединяйтесь к моему турниру по игре «{ $game }»!
chat-tournament-options-hint = Кнопками выберите игру, правила, число туров, время на ход и начало. Точное время задаётся так: /tournament 20:30
chat-tournament-join = Участвовать
chat-tournament-join-late = Играть с тура { $round }
chat-tournament-leave = Выйти
chat-tournament-call-me = 🔔 Звать меня
chat-tournament-in = Через { $wait }
chat-tournament-no-time = По команде организатора
chat-tournament-stop = 🛑 Остановить турнир
chat-tournament-stop-question = Остановить турнир для всех? Чемпиона не будет.
chat-tournament-stop-no = ↩️ Нет, играем дальше
chat-tournament-stop-yes = Да, остановить

## Rounds and standings

chat-tournament-round = Тур { $round } из { $rounds }
chat-tournament-dealing = Рассаживаю игроков.
chat-tournament-table-playing = Стол { $table } играет
chat-tournament-table-done = Стол { $table }: игра окончена
chat-tournament-tables = Столов в игре: { $playing } из { $of }
chat-tournament-break = Все игры окончены. Тур { $round } начнётся
chat-tournament-soon = совсем скоро
chat-tournament-may-end = Если к тому времени не будет хотя бы двух участников, турнир завершится с нынешними результатами.
chat-tournament-sits-out = не играет
chat-tournament-scoring = Игра даёт от 0 до 100 очков: чем больше соперников вы опередили, тем больше. При равных очках выше тот, у кого соперники сильнее.
chat-tournament-own-table = ▶️ К моему столу
chat-tournament-place = Моё место
chat-tournament-standings = 🏟 Вся таблица
chat-tournament-watch = 👀 Стол { $table }
chat-tournament-called-next = Ваш стол на тур { $round } появится в этом чате.
chat-tournament-at-table = 🏟 Турнир · тур { $round } · стол { $table }
chat-tournament-earned = Ваши турнирные очки за эту игру: +{ $points }

## Calls

chat-tournament-reminder = Турнир вот-вот начнётся:
chat-tournament-tables-come-here = Каждого участника я позову за его стол.
chat-tournament-replanned = Условия турнира изменились. Игра: { $game }
chat-tournament-call = Начался тур { $round } из { $rounds }. Ваш стол ждёт!
chat-tournament-mention = В турнире начался тур { $round }. Ваши столы ждут!
chat-tournament-left-out = Вы пропустили целый тур, поэтому дальше турнир идёт без вас. Ваши очки сохранены, и вы можете вернуться.

## The end

chat-tournament-champions =
    { $count ->
        [0] Турнир завершён без чемпиона.
        [1] 🏆 Турнир выигрывает { $names }!
       *[other] 🏆 Турнир выигрывают { $names }!
    }
chat-tournament-size =
    { $people ->
        [one] { $people } участник
        [few] { $people } участника
       *[other] { $people } участников
    } · { chat-tournament-rounds }
chat-tournament-tie-break = У лидеров поровну очков, поэтому решает сила соперников.
chat-tournament-closed-stopped = Турнир остановлен.
chat-tournament-closed-too_few = Турнир отменён: к началу не набралось четырёх участников.
chat-tournament-closed-idle = Запись закрыта: за сутки турнир так и не начался.
chat-tournament-same-again = 🔁 Ещё один такой же
chat-tournament-opened-again = Запись открыта, и вы уже в турнире.
refusal-wrong_status-tournament_live = Этот турнир ещё не закончился.
chat-tournament-find-again = Найти его снова: /tournament { chat-tournament-results-word }
chat-tournament-results-word = итоги
chat-tournament-finished = Ваши завершённые турниры:
chat-tournament-none-finished = Для этого чата у меня нет завершённых турниров. Открыть новый: /tournament
picture-tournament = Турнир · { $game }
picture-champion =
    { $count ->
        [0] Без чемпиона
        [1] Турнир выигрывает { $name }!
       *[other] Общая победа!
    }

## Answers

chat-tournament-you-are-in = Вы в турнире.
chat-tournament-in-from = Вы играете с тура { $round }.
chat-tournament-called-privately = Позову вас в личном чате.
chat-tournament-cannot-call = Я не могу написать вам без разрешения: нажмите «{ $key }» один раз, чтобы я мог звать вас за стол.
chat-tournament-you-are-out = Вы больше не в турнире.
chat-tournament-not-in = Вы не участвуете в этом турнире.
chat-tournament-started = Первый тур начался!
chat-tournament-below = Таблица — ниже.
chat-tournament-own-place = Ваше место: { $place } из { $of }. Очки: { $points }.
chat-tournament-no-places = Очков ни у кого нет, поэтому нет и мест.
chat-tournament-not-host = Это может сделать только организатор турнира или администратор его группы.
chat-tournament-bad-rounds = В турнире может быть от 1 до 7 туров.
chat-tournament-usage =
    Отправьте просто /tournament и выберите всё кнопками или добавьте игру, число туров и время, а за ним, если нужно, столицу: /tournament холодные 5 20:30 Киев
    Чтобы играть каждую неделю: /tournament по пятницам в 19:00
refusal-bad_time-zone = Я не знаю вашего часового пояса. Добавьте город после времени, например 20:30 Киев, или сохраните свой пояс в /settings.
refusal-wrong_status-tournament_started = Турнир уже начался.
refusal-wrong_status-no_champion = Картинка есть только у турнира, доигранного до конца.

## Questions

chat-tournament-leave-question = { $name }, выйти из турнира? За вас будет играть компьютер, и эта игра не даст очков, если вы вовремя не вернётесь.
chat-tournament-leave-yes = Да, выйти
chat-tournament-leave-no = ↩️ Нет, играю дальше
chat-tournament-exists = Уже открыта запись: { $game }. Участников: { $count }.
chat-tournament-change-question = Изменить условия на эти и сообщить участникам? { $game }
chat-tournament-change-yes = Да, изменить
chat-tournament-another = Открыть ещё один турнир
chat-tournament-change-no = ↩️ Нет, оставить как есть
