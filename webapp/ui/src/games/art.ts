// A game's pictures for use outside its table. Each is fetched by itself, without the board.
import type { Component } from "svelte";
import type { Game } from "./game";

export interface RuleArtProps {
  rule: number;
  /** Those in force. */
  options: Record<string, string>;
}

const covers = import.meta.glob<Component>("./*/Cover.svelte", { import: "default" });
const portraits = import.meta.glob<Game["Portrait"]>("./*/Portrait.svelte", { import: "default" });
const ruleArt = import.meta.glob<Component<RuleArtProps>>("./*/RuleArt.svelte", { import: "default" });

/** A screen does without a picture that cannot be fetched. */
const optional = async <Art>(load?: () => Promise<Art>) => (await load?.().catch(() => null)) ?? null;

export const loadCover = (id: string) => optional(covers[`./${id}/Cover.svelte`]);
export const loadPortrait = (id: string) => optional(portraits[`./${id}/Portrait.svelte`]);
export const loadRuleArt = (id: string) => optional(ruleArt[`./${id}/RuleArt.svelte`]);
