## The board

chat-cold-look = 🎭 Персонаж
chat-cold-heading = Раунд { $round }/{ $rounds } · у ряду: { $row }
chat-cold-aim-legend = 💥 Атака · 💨 Атаки немає (блеф) · 🧊 замороження
chat-cold-stance-legend = 🎯 під прицілом · ⚠️ може вибути
chat-cold-aim-prompt = Оберіть карту й ціль. Карта лишиться таємною
chat-cold-stance-prompt = Раз, два, три — палички наведено! Двобій чи здаєтеся?
chat-cold-sharing-prompt = Поділ: обирає { $name }
chat-cold-out = 🧊 поза грою
chat-cold-wasted = ціль здалася
chat-cold-shares = у поділі
chat-cold-hit = поранення
chat-cold-last-round = Раунд { $round }: { $story }
chat-cold-no-hits = суцільний блеф
chat-cold-shared = Узято: { $shares }
chat-cold-take = Узяти { $points }
chat-cold-take-steward = 👑 Стати розпорядником
chat-cold-order = ⏩ Брати за мене
chat-cold-winners =
    { $count ->
        [0] Усі поза грою, тож переможця немає.
        [one] Найвлучніший і найудачливіший новорічний персонаж — { $names }!
       *[other] Найвлучніші й найудачливіші новорічні персонажі — { $names }!
    }

## Private answers

chat-cold-rules-short = Цільтеся в суперника: атака чи блеф. Далі — двобій або «Здаюся!». Хто в двобої вцілів, ділить бали. Три поранення — ви поза грою. Раундів 8. Докладніше: /rules
chat-cold-laid = Ціль — { $name }, карта — «{ $card }».
chat-cold-cards-left = На руці: «Атака» ×{ $attacks }, «Атаки немає» ×{ $blanks }.
chat-cold-aimed-at =
    { $count ->
        [0] У вас ніхто не цілиться.
        [one] На вас наведено { $count } паличку.
        [few] На вас наведено { $count } палички.
       *[other] На вас наведено { $count } паличок.
    }
chat-cold-danger = Ще { $count } поранення — і ви поза грою.
chat-cold-surrender-sure = У вас ніхто не цілиться, а хто здається, той без частки. Точно? Натисніть ще раз.
chat-cold-chose-fight = Ви берете участь у двобої.
chat-cold-chose-surrender = Ви здаєтеся.
chat-cold-chose-steward = Ви — Головний розпорядник: наступний поділ почнеться з вас.
chat-cold-took = Ви берете { $points } балів.
chat-cold-you-are-out = Ви поза грою.
chat-cold-order-on = У кожному поділі братиму за вас найстаршу карту. Суперники можуть це помітити. Натисніть ще раз, щоб вимкнути.
