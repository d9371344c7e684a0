## The card

chat-night-title = 📅 Щотижневий вечір
chat-night-tournament = 🏟 Щотижневий вечір · { $game }
chat-night-every =
    { $weekday ->
        [0] Щопонеділка
        [1] Щовівторка
        [2] Щосереди
        [3] Щочетверга
        [4] Щоп’ятниці
        [5] Щосуботи
       *[6] Щонеділі
    }
chat-night-when = { $every }, початок — { $time } ({ $city }).
chat-night-next = Найближчий:
chat-night-opens = Я відкрию реєстрацію у цьому чаті за день до початку.
chat-night-is-open = Реєстрацію вже відкрито: /tournament
chat-night-few = Якщо збереться четверо або більше, буде турнір. Двоє чи троє зіграють за звичайним столом.
chat-night-skipped = { $date } ми не граємо.
chat-night-move = Перенести
chat-night-skip = Пропустити { $date }
chat-night-bring-back = Усе ж зіграти { $date }
chat-night-end = 🛑 Припинити вечори
chat-night-back = ↩️ Назад
chat-night-set = 📅 Призначити щотижневий вечір

## Setting it

chat-night-pitch = Адміністратор один раз обирає день і час. Щотижня я відкриваю реєстрацію за день до початку, нагадую учасникам і починаю ігри.
chat-night-which-day = У який день гратимете?
chat-night-which-time = { $every }. О котрій годині?
chat-night-which-zone = За часом якого міста? Це буде часовий пояс групи.
chat-night-or-type = Можна й написати: /tournament щоп’ятниці 19:00 Київ
chat-night-options = Оберіть гру й кількість турів для всіх вечорів.
chat-night-end-question = Припинити щотижневі вечори назовсім? Поточну реєстрацію теж буде закрито.
chat-night-end-yes = Так, припинити
chat-night-ended = У цій групі більше немає щотижневого вечора.
chat-night-nobody-came = Тричі поспіль ніхто не прийшов, тож я більше не відкриватиму реєстрацію. Адміністратор може призначити вечір знову.
chat-night-usage = Вкажіть день тижня й час, а якщо група ще не має часового поясу, то й столицю з вашим часом: /tournament щоп’ятниці 19:00 Київ
chat-night-for-groups = Щотижневий вечір призначає адміністратор у своїй групі. Для одного турніру вкажіть дату: /tournament 26.12 19:00

# Typed words that ask for a weekly night, and those that are passed over beside a day, a time or a city.
chat-night-weekly-words = щотижня щотижнево щотижневий кожен кожний кожна кожну кожної кожного тиждень тижня
chat-night-small-words = по у в о об на

## The night itself

chat-night-call = Для турніру вас замало, тож ви граєте за звичайним столом. Карти вже роздано!
chat-night-too-few = Цього разу гри не буде: не записалося навіть двох учасників.
chat-tournament-closed-one_table = Чотирьох учасників не набралося, тож замість турніру — гра за звичайним столом.
chat-tournament-closed-skipped = Адміністратор скасував вечір цього тижня.
chat-tournament-closed-missed = Цього тижня вечора не буде: коли він мав початися, я не працював. Вибачте!

## Refusals

refusal-admins_only-night = Призначати й змінювати щотижневий вечір можуть лише адміністратори групи. Для одного турніру вкажіть дату: /tournament 26.12 19:00
refusal-bad_time-night_day = У який день тижня? Наприклад: /tournament щоп’ятниці 19:00 Київ
refusal-bad_time-night_time = О котрій годині? Наприклад: /tournament щоп’ятниці 19:00 Київ
refusal-bad_time-night_zone = Я не знаю часового поясу цієї групи. Додайте столицю з вашим часом, наприклад: /tournament щоп’ятниці 19:00 Київ
refusal-wrong_status-no_night = У цій групі немає щотижневого вечора.
refusal-wrong_status-other_night = Ця кнопка застаріла. Щоб побачити найближчий вечір, надішліть /tournament щотижня
