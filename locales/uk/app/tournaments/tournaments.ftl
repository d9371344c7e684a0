app-tournament-new = Новий турнір
app-tournament-about = Від 4 до 200 людей. Усі грають водночас за кількома столами, а бали додаються.
app-tournament-game = Гра
app-tournament-rounds = Тури (у кожному одна гра)
app-tournament-when = Початок
app-tournament-when-now = Зараз
app-tournament-when-later = У призначений час
app-tournament-time = День і час за вашим годинником
app-tournament-no-time = Оберіть день і час.
app-tournament-replaces = Турнір замінить цей стіл і матиме власне посилання.
app-tournament-make = Відкрити реєстрацію
app-tournament-in-group = Реєстрація відкриється в групі { $title }.
app-tournament-save = Зберегти
app-tournament-change-text = Про нову гру чи час учасники дізнаються від бота.
app-tournament-change = Змінити турнір

app-tournament-opening = Відкриваємо турнір…
app-tournament-missing-title = Такого турніру немає
app-tournament-missing-text = Можливо, посилання неповне або турнір давно скінчився.
app-tournament-terms = Турів: { $rounds } · { $pace } на хід
app-tournament-host = Організовує: { $name }
app-tournament-invite = Зіграймо в турнірі з гри «{ $game }»!

app-tournament-open = Триває реєстрація
app-tournament-starts-at = Початок: { $time }
app-tournament-needed = Ще потрібно учасників: { $count }
app-tournament-host-starts = Вас записано. Турнір розпочне організатор.
app-tournament-you-are-in = Вас записано.
app-tournament-tables-left = Столів у грі: { $count }
app-tournament-next-round = До початку туру { $round }:
app-tournament-may-end = Якщо доти не буде хоча б двох учасників, турнір завершиться з цією таблицею.
app-tournament-over = Турнір завершено
app-tournament-champion =
    { $count ->
        [1] Турнір виграє { $names }!
       *[other] Спільна перемога в турнірі: { $names }
    }
app-tournament-no-champion = Турнір завершено. Ні в кого немає балів, тож немає й чемпіона.
app-tournament-picture = Картинка з чемпіоном
app-tournament-closed-stopped = Турнір зупинено, тож чемпіона немає.
app-tournament-closed-too_few = Турнір скасовано: на час початку було менше чотирьох учасників.
app-tournament-closed-idle = Турнір скасовано: його не розпочато протягом доби.

app-tournament-enter = Записатися
app-tournament-enter-late = Грати з туру { $round }
app-tournament-entered-late = Вас записано, ви граєте з туру { $round }.
app-tournament-too-late = Це останній тур, тож записатися вже не можна.
app-tournament-absent = Цілий тур минув без ваших ходів, тож наступний ви пропускаєте.
app-tournament-come-back = Грати знову з туру { $round }
app-tournament-to-table = До свого столу
app-tournament-start-title = Почати турнір?
app-tournament-start-text = Учасників: { $count }. Вони одразу сядуть за столи, а хто запізниться, пропустить цей тур.
app-tournament-start-yes = Так, почати
app-tournament-stop = Зупинити турнір
app-tournament-stop-title = Зупинити турнір?
app-tournament-stop-text = Він скінчиться для всіх, без чемпіона, а його столи закриються.
app-tournament-stop-yes = Так, зупинити
app-tournament-leave = Вийти з турніру
app-tournament-leave-title = Вийти з турніру?
app-tournament-leave-text = Здобуті бали лишаться, а недограна гра балів не дасть. Повернутися можна до початку останнього туру.
app-tournament-withdraw-text = Доки триває реєстрація, можна записатися знову.
app-tournament-leave-yes = Так, вийти
app-tournament-leave-game = За вас гратиме комп’ютер. Ця гра не дасть турнірних балів, якщо вас не буде наприкінці або якщо понад половину ваших ходів зроблять без вас.

app-tournament-entrants = Учасники: { $count }
app-tournament-scoring = Гра дає від 0 до 100 балів залежно від того, яку частину суперників ви випередили. За рівних балів вище той, у кого сильніші суперники: їхній середній бал у дужках.
app-tournament-out = не грає
app-tournament-tables = Столи туру { $round }
app-tournament-table = Стіл { $number }
app-tournament-your-table = Ваш стіл
app-tournament-play = Грати
app-tournament-result = Результат
app-tournament-all-tables = Усі столи: { $count }
app-tournament-earned = Турнірні бали за тур { $round }: +{ $points }
app-tournament-finished = Турніри
app-tournament-place = Місце { $place } з { $of }

app-tournament-again = Ще один такий
app-tournament-weekly = Щотижневий вечір
app-tournament-weekly-about = Група проводить цей турнір щотижня. Усі грають одночасно, а бали додаються.
app-tournament-weekly-few = Якщо прийде лише двоє чи троє, вони зіграють за звичайним столом.
app-tournament-weekly-too-few = Цього разу гри не буде: не записалося навіть двох учасників.
app-tournament-one-table = Цього разу — один стіл
app-tournament-closed-one_table = Чотирьох учасників не набралося, тож замість турніру — гра за звичайним столом.
app-tournament-closed-skipped = Адміністратор скасував вечір цього тижня.
app-tournament-closed-missed = Цього тижня вечора не буде: коли він мав початися, бот не працював.
