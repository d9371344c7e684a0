// What a game is played under, and what follows from it.
import type { GameOffer, RuleSetOffer, Snapshot } from "../wire";

export type Options = GameOffer["options"];
export type RuleSet = RuleSetOffer["id"];

/** A table's snapshot, or a person's choice for their next table. */
export type Terms = Pick<Snapshot, "game" | "options" | "rule_set" | "quick_hunts">;

/** As the socket's `configure` takes it. */
export interface Change {
  rule_set?: RuleSet;
  options?: Options;
  quick_hunts?: boolean;
}

export const hasRuleSets = (offer: GameOffer) => (offer.rule_sets?.length ?? 0) > 1;

export const ruleSetOf = (offer: GameOffer, options: Options) =>
  offer.rule_sets?.find((set) =>
    Object.entries(set.options).every(([name, value]) => options[name] === value),
  )?.id ?? "custom";

/** Strangers and tutorials have no custom mixes: they take the recommended rule set instead. */
export const nearestRuleSet = ({ rule_set }: Terms, offer?: GameOffer): RuleSet =>
  (rule_set === "custom" ? offer?.recommended : rule_set) ?? "rulebook";

/** The options that are switched on though they belong to no rule set, such as the Trickster. */
export const extrasOf = (offer: GameOffer, options: Options) =>
  Object.keys(options).filter(
    (name) => !(name in (offer.rule_sets?.[0]?.options ?? {})) && options[name] !== offer.choices[name][0],
  );

export const seatLimitOf = (offer: GameOffer, options: Options) =>
  offer.seat_limits?.find(({ option, value }) => options[option] === value);
