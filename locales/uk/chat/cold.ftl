## The board

chat-cold-look = 🎭 Персонаж
chat-cold-heading = Раунд { $round } з { $rounds } · на кону { $row }
chat-cold-goal = Наберіть найбільше балів і уникніть трьох карт замороження 🧊
chat-cold-aim-prompt = Таємно оберіть карту й ціль
chat-cold-stance-prompt = { $name } рахує: раз, два, три! Б’єтеся чи здаєтеся?
chat-cold-sharing-prompt = Поділ: обирає { $name }
chat-cold-out = 🧊 поза грою
chat-cold-points = { $points } балів
chat-cold-freezes =
    { $count ->
        [one] { $count } карта замороження
       *[other] { $count } карти замороження
    }
chat-cold-attack-at = Атака: { $name }
chat-cold-blank-at = Блеф: { $name }
chat-cold-under =
    { $count ->
        [one] під { $count } паличкою
       *[other] під { $count } паличками
    }
chat-cold-at-risk = ⚠️ Під загрозою вибуття: { $names }.
chat-cold-gives-up = «Здаюся!»
chat-cold-wasted = ціль здалася
chat-cold-shares = має частку
chat-cold-hit = поранення
chat-cold-last-round = Раунд { $round }: { $story }
chat-cold-no-hits = без поранень.
chat-cold-attacks = атаки { $attacks }.
chat-cold-surrendered = Здалися: { $names }.
chat-cold-shared = Взято: { $shares }.
chat-cold-new-steward = 👑 Розпорядник: { $name }.
chat-cold-advice-aim = «Атака» заморожує, а блеф («Атаки немає») лише лякає. Атак у вас 3 на всю гру.
chat-cold-advice-stance = Здатися безпечно, але балів не буде. Двобій дає бали, але можна замерзнути.
chat-cold-advice-sharing = Візьміть бали або станьте розпорядником: у наступних раундах він обирає першим.
chat-cold-take = Взяти { $points }
chat-cold-take-steward = 👑 Стати розпорядником
chat-cold-order = ⏩ Автовибір
chat-cold-winners =
    { $count ->
        [0] Усі поза грою, тож переможця немає.
        [one] Найвлучніший і найудачливіший новорічний персонаж — { $names }!
       *[other] Найвлучніші й найудачливіші новорічні персонажі — { $names }!
    }

## Private answers

chat-cold-rules-short = Цільтеся в суперника: атака чи блеф. Бийтеся або здайтеся. Хто б’ється без поранень, ділить бали. Три карти замороження — ви поза грою. Зберіть найбільше балів за 8 раундів. Докладніше: /rules
chat-cold-laid = Ваша ціль — { $name }, карта — «{ $card }».
chat-cold-cards-left = На руці: «Атака» ×{ $attacks }, «Атаки немає» ×{ $blanks }.
chat-cold-aimed-at =
    { $count ->
        [0] Ніхто не цілиться у вас.
        [one] На вас наведено { $count } паличку.
        [few] На вас наведено { $count } палички.
       *[other] На вас наведено { $count } паличок.
    }
chat-cold-danger = Ще { $count } поранення — і ви поза грою.
chat-cold-surrender-sure = Ніхто не цілиться у вас, а якщо здастеся, втратите частку. Усе одно здаєтеся? Натисніть ще раз.
chat-cold-chose-fight = Ви берете участь у двобої.
chat-cold-chose-surrender = Ви здаєтеся.
chat-cold-chose-steward = Ви — Головний розпорядник: наступний поділ почнеться з вас.
chat-cold-took = Ви берете { $points } балів.
chat-cold-you-are-out = Ви поза грою.
chat-cold-order-on = Автовибір: у кожному поділі братиму за вас найбільшу карту. Суперники можуть це помітити. Натисніть ще раз, щоб вимкнути.

## /rules, above the folded full text

chat-cold-rules-brief =
    1. Цільтеся в суперника закритою картою. У вас 3 «Атаки» і 5 карт «Атаки немає»†.
    2. Побачивши всі палички, оберіть двобій або здайтеся.
    3. Від «Атаки» ціль отримує карту замороження. Три такі карти — ви поза грою†.
    4. Учасники двобою { $sharing ->
       *[once] беруть по карті балів
        [all] ділять увесь ряд†
    }, крім поранених{ $forfeit ->
       *[true] { " " }і тих, чия ціль здалася
        [false] †
    }.
    Мета — вціліти й набрати найбільше балів за 8 раундів.
chat-cold-aimed-in-vain = Цілилися в них: { $names }.
