import type { Game } from "../game";
import Board from "./Board.svelte";
import "./mood.css";
import Portrait from "./Portrait.svelte";
import { tell } from "./tell";
import type { GameEvent, Move, View } from "./wire";

export default {
  Board,
  Portrait,
  progress: ({ round, rounds }) => ({ round, rounds }),
  tell,
} satisfies Game<View, Move, GameEvent>;
