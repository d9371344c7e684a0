import Token from "../../kit/Token.svelte";
import type { Game } from "../game";
import Board from "./Board.svelte";
import { tell } from "./tell";
import type { GameEvent, Move, View } from "./wire";

export default {
  Board,
  Portrait: Token,
  progress: ({ round, rounds }) => ({ round, rounds }),
  tell,
} satisfies Game<View, Move, GameEvent>;
