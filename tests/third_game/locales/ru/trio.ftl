trio-name = Три карты
trio-pitch = Сыграйте самую высокую карту, которую не сыграет никто другой.
trio-rule-1-title = Цель игры.
trio-rule-1 = У каждого из 2–4 игроков есть карты 1, 2 и 3; каждый раунд одну играют тайно. Приз раунда берёт самая высокая карта, которую не сыграл никто другой. Побеждает тот, у кого больше всех очков.
trio-why-not_in_hand = У вас нет такой карты.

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

trio-story-play = { $name } играет { $card }.
trio-story-take = { $name } берёт приз: { $prize }.

chat-trio-look = 🎨 Цвет
chat-trio-rules-short = { trio-pitch }
chat-trio-rules-brief = { trio-pitch }
chat-trio-winners = Больше всех очков: { $names }
chat-trio-heading = Раунд { $round }/3 · приз: { $prize }
chat-trio-prompt = Тайно сыграйте карту
chat-trio-laid = Ваша карта: { $card }.
chat-trio-hand = На руке: { $cards }.

app-trio-score = Очки: { $count }
