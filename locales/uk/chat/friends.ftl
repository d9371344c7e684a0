chat-command-friends = Покликати тих, з ким ви грали
chat-friends-title = 👥 Ваші друзі
chat-friends-none = Дограйте з кимось гру, і ця людина з’явиться тут. Суперники з пошуку гравців і турнірів сюди не потрапляють.
chat-friends-in-private = Список друзів — в особистому чаті зі мною: надішліть там /friends.
chat-friends-row =
    { $name } · { $ahead }:{ $behind } за { $count ->
        [one] { $count } гру
        [few] { $count } гри
       *[many] { $count } ігор
    }
chat-friends-pick = Виберіть, кого покликати.
chat-friends-which-game = Додайте ще когось або виберіть гру.
chat-friends-list = 👥 Покликати тих, з ким ви грали
chat-friends-more = Далі ▶️
chat-friends-again = Ще раз: { $names }
chat-friends-call = { $name } кличе вас зіграти: { $game }.
chat-friends-sit = Сісти за стіл
chat-friends-block = 🔕 Хай більше не кличе
chat-friends-blocked = Цієї людини більше немає серед ваших друзів, і покликати вас вона не зможе. Ми їй про це не скажемо.
chat-friends-allow = Скасувати
chat-friends-allowed = Ця людина знову серед ваших друзів.
chat-friends-awaited = Ще не прийшли: { $names }. Посилання можна надіслати й самостійно.
privacy-friends = Ті, з ким ви дограли гру, бачать ваше ім’я та рахунок ваших зустрічей у своєму списку друзів. Це зберігається стільки ж, скільки ваші налаштування.
