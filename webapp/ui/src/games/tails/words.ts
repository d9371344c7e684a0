// The table in words: what is asked, what a decision needs to know, and the facts of a seat.
import { last } from "../../kit/last";
import { standings } from "../../table/lead";
import { t } from "../../words/words.svelte";
import { cardName, JOKER, leads, loot, numberOf, openingOf, scoreOf, type TailsTable } from "./tails";
import { tell } from "./tell";
import type { Pile } from "./wire";

export function promptOf({ view: { phase, own, needed, options }, legal, events }: TailsTable): string {
  if (phase === "pick") return t("app-tails-do-pick", { count: own?.pick_size ?? 0 });
  if (phase === "guard") {
    return t(
      events.some(({ type }) => type === "guards_shown") ? "app-tails-do-guard-again" : "app-tails-do-guard",
    );
  }
  const cards = legal.flatMap((move) => (move.type === "bid" ? [move.card] : []));
  if (!cards.length) return t("app-tails-do-pass");
  if (cards.every((card) => card === JOKER)) return t("app-tails-do-joker");
  return t(options.bidding === "exact" ? "app-tails-do-exact" : "app-tails-do-bid", { needed });
}

export function pileInWords({ guard, stands_for, flames }: Pile): string {
  const name = stands_for ? t("app-tails-joker-as", { value: stands_for }) : cardName(guard);
  return t("app-tails-pile", { guard: name, count: flames });
}

export function briefOf(table: TailsTable): string[] {
  const { view, seats, nameOf, events } = table;
  const { phase, round, rounds, prize, players, bids, leader, own } = view;
  if (phase === "guard") return [t("app-tails-goal"), t("app-tails-hint")];
  const stake = [
    t("app-round-of", { round, rounds }),
    t("app-tails-iguana", { opening: openingOf(view), count: prize }),
  ];
  if (phase === "pick") {
    const scores = players.map(({ flames }) => flames);
    return [
      ...stake,
      ...standings(
        table,
        scores,
        seats.filter((seat) => leads(view, seat)),
      ),
      ...players[own!.seat].piles.map(pileInWords),
      `${t("app-tails-leader")}: ${nameOf(leader)}`,
    ];
  }
  const standing = last(bids);
  if (!standing) return stake;
  const { flames, victims } = loot(view, standing.seat, numberOf(view, standing));
  const threat = flames
    ? [t("app-tails-steals", { count: flames, name: victims.map(nameOf).join(", ") })]
    : [];
  return [...stake, ...tell(standing, nameOf, events), ...threat];
}

/** The name comes first. */
export function factsOf(table: TailsTable, seat: number): string[] {
  const { view, snapshot } = table;
  const { piles, resting, hand_size } = view.players[seat];
  const open = table.replayed?.reveal.hands[seat];
  const names = (cards: number[]) => ({ cards: cards.map(cardName).join(", ") });
  return [
    table.nameOf(seat),
    seat === snapshot.you && t("app-you"),
    snapshot.players[seat].computer && t("app-computer"),
    t("app-tails-score", { count: scoreOf(view, seat) }),
    leads(view, seat) && t("app-ahead"),
    ...piles.map(pileInWords),
    open?.length
      ? t("app-tails-open-hand", names(open))
      : hand_size && t("app-tails-hand", { count: hand_size }),
    resting.length && t("app-tails-resting", names(resting)),
    seat === view.leader && t("app-tails-leader"),
    view.to_move.includes(seat) && t("app-choosing"),
  ].filter((fact) => typeof fact === "string");
}
