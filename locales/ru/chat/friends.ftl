chat-command-friends = Позвать тех, с кем вы играли
chat-friends-title = 👥 Ваши друзья
chat-friends-none = Доиграйте с кем-нибудь игру, и этот человек появится здесь. Соперники из поиска игроков и турниров сюда не попадают.
chat-friends-in-private = Список друзей — в личном чате со мной: отправьте там /friends.
chat-friends-row =
    { $name } · { $ahead }:{ $behind } за { $count ->
        [one] { $count } игру
        [few] { $count } игры
       *[many] { $count } игр
    }
chat-friends-pick = Выберите, кого позвать.
chat-friends-which-game = Добавьте ещё кого-нибудь или выберите игру.
chat-friends-list = 👥 Позвать тех, с кем вы играли
chat-friends-more = Дальше ▶️
chat-friends-again = Ещё раз: { $names }
chat-friends-call = { $name } зовёт вас сыграть: { $game }.
chat-friends-sit = Сесть за стол
chat-friends-block = 🔕 Пусть больше не зовёт
chat-friends-blocked = Этого человека больше нет среди ваших друзей, и позвать вас он не сможет. Мы ему об этом не скажем.
chat-friends-allow = Отменить
chat-friends-allowed = Этот человек снова среди ваших друзей.
chat-friends-awaited = Ещё не пришли: { $names }. Ссылку можно отправить и самостоятельно.
privacy-friends = Те, с кем вы доиграли игру, видят ваше имя и счёт ваших встреч в своём списке друзей. Это хранится столько же, сколько ваши настройки.
