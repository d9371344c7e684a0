// The one thing most worth saying under a player's name.
import { t } from "../../words/words.svelte";
import { type ColdTable, leads, onTheBrink, ownAim } from "./cold";
import { openAim } from "./face-up";
import { type Outcome, verdictOn } from "./outcome";

export interface Status {
  text: string;
  tone: "plain" | "gold" | "alarm" | "ice";
  /** It tells of the round before this one. */
  past?: boolean;
}

export function statusOf(table: ColdTable, seat: number, outcome: Outcome | null): Status | null {
  const { phase, players, own } = table.view;
  if (players[seat].out) return { text: t("app-cold-out"), tone: "ice" };
  if (phase === "aim" && ownAim(table).target === seat)
    return { text: t("app-cold-your-target"), tone: "gold" };
  if (phase === "stance" && players[seat].target === own?.seat) {
    return { text: t("app-cold-aims-at-you"), tone: "alarm" };
  }
  if (phase === "stance" && own && players[own.seat].target === seat) {
    return { text: t("app-cold-your-target"), tone: "gold" };
  }
  const stance = phase === "stance" && table.replayed?.reveal.players[seat].stance;
  if (stance === "fight") return { text: t("app-cold-fights"), tone: "alarm" };
  if (stance === "surrender") return { text: t("app-cold-verdict-surrendered"), tone: "plain" };
  const verdict = outcome && verdictOn(outcome.duel, seat);
  if (verdict) {
    const gain = outcome.gains[seat];
    const text = gain ? `+${t("app-cold-score", { count: gain })}` : t(`app-cold-verdict-${verdict}`);
    return {
      text,
      tone: verdict === "share" ? "gold" : verdict === "hit" ? "ice" : "plain",
      past: phase === "aim",
    };
  }
  return null;
}

/** All that is known about a seat, for a screen reader or a curious tap. The name comes first. */
export function describe(table: ColdTable, seat: number, status: Status | null): string[] {
  const { phase, players, steward, to_move } = table.view;
  const { points, freezes, out, target, attacks_shown } = players[seat];
  const [hand, aim] = [table.replayed?.reveal.players[seat], openAim(table, seat)];
  const aimsAt = aim ? aim.target : phase === "stance" ? target : null;
  return [
    table.nameOf(seat),
    seat === table.snapshot.you && t("app-you"),
    table.snapshot.players[seat].computer && t("app-computer"),
    seat === steward && t("cold-steward"),
    t("app-cold-score", { count: points }),
    leads(table.view, seat) && t("app-ahead"),
    freezes && t("app-cold-freezes", { count: freezes }),
    onTheBrink(table.view, seat) && t("app-cold-brink-text"),
    attacks_shown && t("app-cold-attacks-shown", { count: attacks_shown }),
    hand && t("app-cold-open-hand", { attacks: hand.attacks, blanks: hand.blanks }),
    aim && t("app-cold-open-card", { card: t(`cold-card-${aim.card}`) }),
    aimsAt !== null && t("app-cold-aims-at", { name: table.nameOf(aimsAt) }),
    status?.past ? t("app-cold-last-round", { what: status.text }) : status?.text,
    !out && !table.myTurn && to_move.includes(seat) && t("app-choosing"),
  ].filter((fact) => typeof fact === "string");
}
