<!-- The game for somebody who cannot see it, in order: what happened, where things stand, what to do, and the choices. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Game } from "../games/game";
  import { choicesInWords } from "./keys";
  import { linesOf } from "./log";
  import type { Table } from "./table.svelte";

  const MOST_KEPT = 6;

  interface Props {
    table: Table;
    tell: Game["tell"];
    /** What a decision needs to know. */
    brief: () => string[];
    /** What is asked of this person, or stops them. Null while they only wait. */
    line: string | null;
  }

  let { table, tell, brief, line }: Props = $props();

  let said = $state.raw<string[][]>([]);
  let last: { news?: unknown; turn?: number | false; line?: string | null } = {};

  $effect(() => {
    const now = { news: table.news, turn: table.myTurn && !table.offline && table.snapshot.turn, line };
    untrack(() => {
      const isAsked = now.turn !== false && now.turn !== last.turn;
      const lines = [
        ...(now.news === last.news ? [] : now.news.flatMap((event) => linesOf(event, table, tell))),
        ...(isAsked ? brief() : []),
        ...(line && (isAsked || line !== last.line) ? [line] : []),
        ...(isAsked ? choicesInWords() : []),
      ];
      last = now;
      if (lines.length) said = [...said.slice(1 - MOST_KEPT), lines];
    });
  });
</script>

<div class="unseen" role="log" style:top="0">
  {#each said as lines (lines)}
    <div>
      {#each lines as text, index (index)}<p>{text}</p>{/each}
    </div>
  {/each}
</div>
