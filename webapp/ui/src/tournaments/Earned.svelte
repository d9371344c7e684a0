<!-- On a table's result: what it gave in the tournament, and what comes next. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { t } from "../words/words.svelte";
  import Progress from "./Progress.svelte";
  import { followTournament } from "./tournament.svelte";

  let { code, table }: { code: string; table: string } = $props();

  const tournament = followTournament(
    untrack(() => code),
    { closely: true },
  );
  const { page } = $derived(tournament);
  const own = $derived(page?.your_games.find((game) => game.table === table));
</script>

{#if page}
  <div class="panel" style:padding="6px 12px" style:text-align="center">
    {#if own && own.points !== null}
      <b>{t("app-tournament-earned", { round: own.round, points: own.points })}</b>
    {/if}
    <Progress {page} clock={tournament} />
  </div>
{/if}
