import { t } from "../../words/words.svelte";
import type { Game } from "../game";
import Board from "./Board.svelte";
import { followsDeal } from "./deal";
import "./mood.css";
import Portrait from "./Portrait.svelte";
import Setback from "./Setback.svelte";
import { tell } from "./tell";
import type { GameEvent, Move, Reveal, View } from "./wire";

export default {
  Board,
  Portrait,
  Setback,
  progress: ({ round, rounds }) => ({ round, rounds }),
  score: ({ players }, seat) => players[seat].points,
  tell,
  followsDeal,
  remark({ players }, seat) {
    const { out, freezes } = players[seat];
    if (out) return t("app-cold-out");
    return freezes ? t("app-cold-freezes", { count: freezes }) : null;
  },
} satisfies Game<View, Move, GameEvent, Reveal>;
