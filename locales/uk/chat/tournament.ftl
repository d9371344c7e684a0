## The sign-up

chat-tournament-title = 🏟 Турнір · { $game }
chat-tournament-rounds =
    { $rounds ->
        [one] { $rounds } тур
        [few] { $rounds } тури
       *[other] { $rounds } турів
    }
chat-tournament-pitch = Усі грають одночасно за кількома столами й щотуру пересідають. Перемагає той, у кого найбільше балів.
chat-tournament-host-starts = Турнір розпочне організатор.
chat-tournament-starts = Початок:
chat-tournament-host = Організовує: { $name }
chat-tournament-entrants = Учасники ({ $count }): { $names }
chat-tournament-more = і ще { $count }
chat-tournament-how-called = Ігри відбуваються не в цьому чаті. Натисніть «{ $key }» один раз, і я щотуру надсилатиму вам ваш стіл.
chat-tournament-called-here = Ви в турнірі. Ваш стіл з’явиться в цьому чаті.
chat-tournament-link = Посилання для друзів: { $link }
chat-tournament-invitation = Приєднуйтеся до мого турніру з гри «{ $game }»!
chat-tournament-options-hint = Оберіть кнопками гру, правила, кількість турів, час на хід і початок. Точний час: /tournament 20:30
chat-tournament-join = Приєднатися
chat-tournament-join-late = Грати з туру { $round }
chat-tournament-leave = Вийти
chat-tournament-call-me = 🔔 Кликати мене
chat-tournament-in = Через { $wait }
chat-tournament-no-time = Почне організатор
chat-tournament-stop = 🛑 Зупинити турнір
chat-tournament-stop-question = Зупинити турнір для всіх? Чемпіона не буде.
chat-tournament-stop-no = ↩️ Ні, граємо далі
chat-tournament-stop-yes = Так, зупинити

## Rounds and standings

chat-tournament-round = Тур { $round } з { $rounds }
chat-tournament-dealing = Розсаджую за столи.
chat-tournament-table-playing = Стіл { $table } грає
chat-tournament-table-done = Стіл { $table }: гру завершено
chat-tournament-tables = Столів у грі: { $playing } з { $of }
chat-tournament-break = Усі ігри завершено. Тур { $round } почнеться
chat-tournament-soon = незабаром
chat-tournament-may-end = Якщо доти не буде хоча б двох учасників, турнір завершиться з цією таблицею.
chat-tournament-sits-out = не грає
chat-tournament-scoring = Гра дає від 0 до 100 балів залежно від того, скількох суперників ви випередили. За рівних балів вище той, у кого сильніші суперники.
chat-tournament-own-table = ▶️ До мого столу
chat-tournament-place = Моє місце
chat-tournament-standings = 🏟 Уся таблиця
chat-tournament-watch = 👀 Стіл { $table }
chat-tournament-called-next = Ваш стіл на тур { $round } з’явиться в цьому чаті.
chat-tournament-at-table = 🏟 Турнір · тур { $round } · стіл { $table }
chat-tournament-earned = Ваші турнірні бали за цю гру: +{ $points }

## Calls

chat-tournament-reminder = Турнір ось-ось почнеться:
chat-tournament-tables-come-here = Кожному учасникові я надішлю його стіл.
chat-tournament-replanned = План турніру змінився. Гра: { $game }
chat-tournament-call = Почався тур { $round } з { $rounds }. Ваш стіл чекає!
chat-tournament-mention = У турнірі почався тур { $round }. Ваші столи чекають!
chat-tournament-left-out = Цілий тур минув без вашого ходу, тож далі турнір іде без вас. Ваші бали збережено, і ви можете повернутися.

## The end

chat-tournament-champions =
    { $count ->
        [0] Турнір завершено без чемпіона.
        [1] 🏆 Турнір виграє { $names }!
       *[other] 🏆 Турнір виграють { $names }!
    }
chat-tournament-size =
    { $people ->
        [one] { $people } учасник
        [few] { $people } учасники
       *[other] { $people } учасників
    } · { chat-tournament-rounds }
chat-tournament-tie-break = У лідерів порівну балів, тож вирішує сила суперників.
chat-tournament-closed-stopped = Турнір зупинено.
chat-tournament-closed-too_few = Турнір скасовано: до початку не набралося чотирьох учасників.
chat-tournament-closed-idle = Реєстрацію закрито: за добу турнір так і не почався.
chat-tournament-same-again = 🔁 Ще один такий самий
chat-tournament-opened-again = Реєстрацію відкрито, і ви вже в турнірі.
refusal-wrong_status-tournament_live = Цей турнір ще не завершився.
chat-tournament-find-again = Знайти його знову: /tournament { chat-tournament-results-word }
chat-tournament-results-word = підсумки
chat-tournament-finished = Ваші завершені турніри:
chat-tournament-none-finished = Для цього чату в мене немає завершених турнірів. Відкрити новий: /tournament
picture-tournament = Турнір · { $game }
picture-champion =
    { $count ->
        [0] Без чемпіона
        [1] Турнір виграє { $name }!
       *[other] Спільна перемога!
    }

## Answers

chat-tournament-you-are-in = Ви в турнірі.
chat-tournament-in-from = Ви граєте з туру { $round }.
chat-tournament-called-privately = Покличу вас в особистому чаті.
chat-tournament-cannot-call = Я не можу написати вам без дозволу: натисніть «{ $key }» один раз, щоб отримувати свій стіл.
chat-tournament-you-are-out = Ви більше не в турнірі.
chat-tournament-not-in = Ви не берете участі в цьому турнірі.
chat-tournament-started = Перший тур почався!
chat-tournament-below = Таблиця — нижче.
chat-tournament-own-place = Ваше місце: { $place } з { $of }. Бали: { $points }.
chat-tournament-no-places = Балів ні в кого немає, тож немає й місць.
chat-tournament-not-host = Це може зробити лише організатор турніру або адміністратор його групи.
chat-tournament-bad-rounds = У турнірі може бути від 1 до 7 турів.
chat-tournament-usage =
    Надішліть просто /tournament і оберіть усе кнопками. Або допишіть гру, кількість турів, час і, якщо треба, столицю свого часового поясу: /tournament холодні 5 20:30 Київ
    Щоб грати щотижня: /tournament щоп’ятниці 19:00
refusal-bad_time-zone = Я не знаю вашого часового поясу. Додайте місто після часу, наприклад 20:30 Київ, або задайте його назавжди в /settings.
refusal-wrong_status-tournament_started = Турнір уже почався.
refusal-wrong_status-no_champion = Картинка з’являється, лише коли турнір дограно до кінця.

## Questions

chat-tournament-leave-question = { $name }, вийти з турніру? За вас гратиме комп’ютер, і ця гра не дасть балів, якщо ви вчасно не повернетеся.
chat-tournament-leave-yes = Так, вийти
chat-tournament-leave-no = ↩️ Ні, граю далі
chat-tournament-exists = Уже триває реєстрація: { $game }. Учасників: { $count }.
chat-tournament-change-question = Змінити його так і повідомити учасників? { $game }
chat-tournament-change-yes = Так, змінити
chat-tournament-another = Відкрити ще один турнір
chat-tournament-change-no = ↩️ Ні, лишити як є
