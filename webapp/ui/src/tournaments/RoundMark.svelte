<!-- Which round of its tournament a table belongs to. -->
<script lang="ts">
  import { onMount, untrack } from "svelte";
  import Icon from "../kit/Icon.svelte";
  import type { Table } from "../table/table.svelte";
  import { t } from "../words/words.svelte";
  import { noteVisit } from "./calling";
  import { followTournament } from "./tournament.svelte";

  let { code, table }: { code: string; table: Table } = $props();

  const tournament = followTournament(
    untrack(() => code),
    { closely: false },
  );
  const { page } = $derived(tournament);
  const round = $derived(
    page?.tables.some((each) => each.code === table.code)
      ? page.round
      : page?.your_games.find((game) => game.table === table.code)?.round,
  );

  onMount(() => {
    if (table.me) noteVisit(table.code);
  });
</script>

{#if page && round}
  <span role="img" aria-label={t("app-tournament-round", { round, rounds: page.rounds })}>
    <Icon name="cup" />{round}/{page.rounds}
  </span>
{/if}
