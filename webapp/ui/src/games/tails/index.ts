import type { Game } from "../game";
import Board from "./Board.svelte";
import { followsDeal } from "./deal";
import "./mood.css";
import Portrait from "./Portrait.svelte";
import { STARTING_FLAMES } from "./tails";
import { tell } from "./tell";
import type { GameEvent, Move, Reveal, View } from "./wire";

export default {
  Board,
  Portrait,
  progress: ({ round, rounds }) => ({ round, rounds }),
  score: ({ players }, seat) => players[seat].flames,
  tell,
  followsDeal,
  startingScore: STARTING_FLAMES,
} satisfies Game<View, Move, GameEvent, Reveal>;
