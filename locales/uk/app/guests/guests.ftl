app-welcome-by = { $name } запрошує вас до карткової гри
app-welcome = Карткова гра для друзів
app-welcome-learn = Навчитися, поки чекаєте
app-welcome-learn-first = Спершу навчитися
app-welcome-kept = Місце лишиться за вами, а на старті ми вас повернемо.
app-learning = Вчиться…

app-take-over = Сісти замість комп’ютера
app-take-over-text = Вам дістануться його карти й рахунок. На ваш рейтинг ця гра не вплине.
app-wait-for-next = Зайняти місце в наступній грі
app-wait-withdraw = Звільнити місце
app-you-wait = Місце в наступній грі ваше: ми самі вас туди посадимо.
app-waiting = У черзі на наступну гру: { $names }
app-latecomers = Вхід після старту
app-latecomers-text = Глядач може сісти замість комп’ютера або зайняти місце в наступній грі.

app-hold-tournament = Вас багато? Створіть турнір
