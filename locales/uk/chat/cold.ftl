## The board

chat-cold-look = 🎭 Персонаж
chat-cold-heading = Раунд { $round }/{ $rounds } · у ряду: { $row }
chat-cold-begin = Палички в руки: Холодні ігри починаються!
chat-cold-aim-legend = 💥 Атака · 💨 Атаки немає (блеф) · 🧊 карта замороження
chat-cold-stance-legend = 🎯 під прицілом · ⚠️ може вибути
chat-cold-aim-prompt = Оберіть карту й ціль. Карта лишиться таємною
chat-cold-stance-prompt = { $name } рахує: раз, два, три! Палички наведено. Б’єтеся чи здаєтеся?
chat-cold-sharing-prompt = Поділ: обирає { $name }
chat-cold-out = 🧊 поза грою
chat-cold-wasted = ціль здалася
chat-cold-shares = має частку
chat-cold-hit = поранення
chat-cold-last-round = Раунд { $round }: { $story }
chat-cold-no-hits = суцільний блеф
chat-cold-shared = Взято: { $shares }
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

chat-cold-rules-short = Цільтеся в суперника: атака чи блеф. Далі — двобій або «Здаюся!». Неушкоджені учасники двобою ділять бали. Три карти замороження — ви поза грою. Раундів 8. Докладніше: /rules
chat-cold-laid = Ціль — { $name }, карта — «{ $card }».
chat-cold-cards-left = На руці: «Атака» ×{ $attacks }, «Атаки немає» ×{ $blanks }.
chat-cold-aimed-at =
    { $count ->
        [0] Ніхто не цілиться у вас.
        [one] На вас наведено { $count } паличку.
        [few] На вас наведено { $count } палички.
       *[other] На вас наведено { $count } паличок.
    }
chat-cold-danger = Ще { $count } поранення — і ви поза грою.
chat-cold-surrender-sure = Ніхто не цілиться у вас, а хто здається, той без частки. Точно? Натисніть ще раз.
chat-cold-chose-fight = Ви берете участь у двобої.
chat-cold-chose-surrender = Ви здаєтеся.
chat-cold-chose-steward = Ви — Головний розпорядник: наступний поділ почнеться з вас.
chat-cold-took = Ви берете { $points } балів.
chat-cold-you-are-out = Ви поза грою.
chat-cold-order-on = Автовибір: у кожному поділі братиму за вас найстаршу карту. Суперники можуть це помітити. Натисніть ще раз, щоб вимкнути.

## /rules, above the folded full text

chat-cold-rules-brief =
    1. Цільтеся в суперника закритою картою. У вас 3 «Атаки» і 5 «Атаки немає»†.
    2. Побачивши всі палички, оберіть двобій або здайтеся.
    3. «Атака» дає цілі карту замороження. Три такі карти — ви поза грою†.
    4. Учасники двобою { $sharing ->
       *[once] беруть по карті балів
        [all] ділять увесь ряд†
    }, крім поранених{ $forfeit ->
       *[true] { " " }і тих, чия ціль здалася
        [false] †
    }.
    Мета — вціліти й набрати найбільше балів за 8 раундів.
