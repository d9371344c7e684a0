trio-name = Three Cards
trio-pitch = Play the highest card that nobody else plays.
trio-rule-1-title = Goal.
trio-rule-1 = 2–4 players hold the cards 1, 2 and 3, and secretly play one a round. The highest card that nobody else played takes the round's prize. Most points wins.
trio-why-not_in_hand = You do not hold that card.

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

trio-story-play = { $name } plays { $card }.
trio-story-take = { $name } takes the prize of { $prize }.

chat-trio-look = 🎨 Colour
chat-trio-rules-short = { trio-pitch }
chat-trio-rules-brief = { trio-pitch }
chat-trio-winners = Most points: { $names }
chat-trio-heading = Round { $round }/3 · prize: { $prize }
chat-trio-prompt = Secretly play a card
chat-trio-laid = Your card: { $card }.
chat-trio-hand = In hand: { $cards }.

app-trio-score = Points: { $count }
