// What is asked of this person, and what the decision needs to know.
import { standings } from "../../table/lead";
import { t } from "../../words/words.svelte";
import { type ColdTable, isOfferDue, leads, onTheBrink, ownAim, threats } from "./cold";

const isFatal = ({ view }: ColdTable) =>
  !!view.own && view.players[view.own.seat].freezes + threats(view).length >= view.freeze_limit;

/** Nothing is half chosen or pressing, so a newcomer's advice may stand in for the prompt. */
export const isPlain = (table: ColdTable) =>
  !Object.keys(table.draft).length &&
  !isOfferDue(table) &&
  !(table.view.phase === "stance" && (isFatal(table) || !threats(table.view).length));

export function promptOf(table: ColdTable): string {
  const { phase, options } = table.view;
  if (phase === "sharing") {
    if (isOfferDue(table)) return t("app-cold-do-take-again");
    return t(options.sharing === "all" ? "app-cold-do-take-all" : "app-cold-do-take");
  }
  if (phase === "stance") {
    const { type } = table.draft;
    if (type === "surrender") return t("app-cold-surrender-hint");
    if (isFatal(table)) return t("app-cold-do-stance-fatal");
    if (type) return t(options.forfeit === false ? "app-cold-fight-hint" : "app-cold-forfeit-hint");
    return t("app-cold-do-stance", { count: threats(table.view).length });
  }
  const { card, target } = ownAim(table);
  if (target === undefined) return t("app-cold-do-target");
  if (card) return t("app-cold-your-aim", { card: t(`cold-card-${card}`), name: table.nameOf(target) });
  return t(onTheBrink(table.view, target) ? "app-cold-do-card-brink" : "app-cold-do-card");
}

export function briefOf(table: ColdTable): string[] {
  const { view, seats, nameOf } = table;
  const { phase, round, rounds, players, row, own } = view;
  const { freezes, target } = players[own!.seat];
  if (phase === "sharing") return [];
  const stake = [
    t("app-round-of", { round, rounds }),
    `${t("app-cold-row")}: ${row.join(", ")}`,
    t("app-your-score", { score: t("app-cold-freezes", { count: freezes }) }),
  ];
  if (phase === "aim") {
    const scores = players.map(({ points }) => points);
    const leaders = seats.filter((seat) => leads(view, seat));
    return [...(round === 1 ? [t("app-cold-goal")] : []), ...stake, ...standings(table, scores, leaders)];
  }
  return [
    ...stake,
    `${t("app-cold-your-card", { card: t(`cold-card-${own!.aim?.card}`) })}. ${t("app-cold-your-target")}: ${nameOf(target!)}`,
    ...threats(view).map((seat) =>
      t("app-cold-threat", { name: nameOf(seat), count: players[seat].attacks_shown }),
    ),
  ];
}
