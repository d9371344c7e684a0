// What a game is played under, and what follows from it.
import type { GameOffer, RuleSetOffer, Snapshot } from "../wire";

export type Options = GameOffer["options"];
export type RuleSet = RuleSetOffer["id"];

/** A table's snapshot, or a person's choice for their next table. */
export type Terms = Pick<Snapshot, "game" | "options" | "rule_set" | "nearest_rule_set" | "quick_hunts">;

/** As the socket's `configure` takes it, and the choice for a next table. */
export interface Change {
  rule_set?: RuleSet;
  options?: Options;
  quick_hunts?: boolean;
}

export const hasRuleSets = (offer: GameOffer) => (offer.rule_sets?.length ?? 0) > 1;

/** Those of a person's next table, as the server has worked them out. */
export const nextTerms = (offer: GameOffer, alone = false): Terms => ({
  ...offer,
  game: offer.id,
  quick_hunts: alone ? offer.quick_hunts_if_alone : offer.quick_hunts,
});

export const peopleWaiting = ({ rule_sets, queue_rule_set }: GameOffer) =>
  rule_sets?.find(({ id }) => id === queue_rule_set)?.waiting ?? 0;

/** The options that are switched on though they belong to no rule set, such as the Trickster. */
export const extrasOf = (offer: GameOffer, options: Options) =>
  Object.keys(options).filter(
    (name) => !(name in (offer.rule_sets?.[0]?.options ?? {})) && options[name] !== offer.choices[name][0],
  );

export const seatLimitOf = (offer: GameOffer, options: Options) =>
  offer.seat_limits?.find(({ option, value }) => options[option] === value);
