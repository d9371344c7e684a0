trio-name = Три карти
trio-pitch = Зіграйте найвищу карту, якої не зіграє ніхто інший.
trio-rule-1-title = Мета.
trio-rule-1 = У кожного з 2–4 гравців є карти 1, 2 і 3; щораунду одну грають таємно. Приз раунду бере найвища карта, якої не зіграв ніхто інший. Перемагає той, у кого найбільше балів.
trio-why-not_in_hand = У вас немає такої карти.

trio-look-0 = { tails-look-0 }
trio-look-1 = { tails-look-1 }
trio-look-2 = { tails-look-2 }
trio-look-3 = { tails-look-3 }
trio-look-4 = { tails-look-4 }
trio-look-5 = { tails-look-5 }
trio-computer-0 = { tails-computer-0 }
trio-computer-1 = { tails-computer-1 }
trio-computer-2 = { tails-computer-2 }
trio-computer-3 = { tails-computer-3 }
trio-computer-4 = { tails-computer-4 }
trio-computer-5 = { tails-computer-5 }

trio-story-play = { $name } грає { $card }.
trio-story-take = { $name } бере приз: { $prize }.

chat-trio-look = 🎨 Колір
chat-trio-rules-short = { trio-pitch }
chat-trio-rules-brief = { trio-pitch }
chat-trio-winners = Найбільше балів: { $names }
chat-trio-heading = Раунд { $round }/3 · приз: { $prize }
chat-trio-prompt = Таємно зіграйте карту
chat-trio-laid = Ваша карта: { $card }.
chat-trio-hand = На руці: { $cards }.

app-trio-score = Бали: { $count }
