coach-verdict-no_choices = У цій грі вам не довелося нічого обирати.
coach-verdict-flawless = Гарна гра: явних помилок тренер не бачить.
coach-verdict-flawless_loss = Гарна гра, хоч і без перемоги: явних помилок тренер не бачить.
coach-verdict-good = Гарна гра: виправити можна хіба що дрібниці.
coach-verdict-one_mistake = Одне рішення в раунді { $round } коштувало більше, ніж усі інші разом.
coach-verdict-mistakes = Кілька рішень коштували вам шансів, найбільше — у раунді { $round }.
