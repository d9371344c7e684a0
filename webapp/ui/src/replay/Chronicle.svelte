<!-- How a finished game went, for its result. Without its replay, the result does without this. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Game } from "../games/game";
  import Icon from "../kit/Icon.svelte";
  import { api } from "../platform/api";
  import type { Table } from "../table/table.svelte";
  import { t } from "../words/words.svelte";
  import Rounds from "./Rounds.svelte";

  let { table, game }: { table: Table; game: Game } = $props();

  const fetched = untrack(() => api.replay(table.code)).catch(() => null);
</script>

{#await fetched then replay}
  {#if replay}
    {const moment = replay.best_moment}
    <Rounds {replay} {game} />
    {#if moment}
      <p><b><Icon name="star" filled /> {t("app-replay-best")}.</b> {moment.text}</p>
    {/if}
  {/if}
{/await}

<style>
  p {
    padding: 0 4px;
    font-size: 0.8125rem;
    overflow-wrap: anywhere;
  }
</style>
