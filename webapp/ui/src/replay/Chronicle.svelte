<!-- How a finished game went, for its result. Without its replay, the result does without this. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Game } from "../games/game";
  import Icon from "../kit/Icon.svelte";
  import { api } from "../platform/api";
  import type { Table } from "../table/table.svelte";
  import { t } from "../words/words.svelte";
  import { openReplayAt } from "./entrance";
  import Rounds from "./Rounds.svelte";

  let { table, game }: { table: Table; game: Game } = $props();

  const fetched = untrack(() => api.replay(table.code)).catch(() => null);
</script>

{#await fetched then replay}
  {#if replay}
    {const moment = replay.best_moment}
    <Rounds {replay} {game} />
    {#if moment}
      <button onclick={() => openReplayAt(table.code, moment.step)}>
        <span><b><Icon name="star" filled /> {t("app-replay-best")}</b>{moment.text}</span>
        <Icon name="play" filled label={t("app-result-watch")} />
      </button>
    {/if}
  {/if}
{/await}

<style>
  button {
    display: flex;
    flex: none;
    align-items: center;
    gap: 6px;
    padding: 6px 10px;
    border-radius: var(--radius);
    background: var(--attention);
    box-shadow: 0 2px 0 #0002;
    font-size: 0.8125rem;
    line-height: 1.2;
    text-align: start;
  }
  span {
    flex: 1;
    overflow-wrap: anywhere;
  }
  b {
    display: block;
    font-family: var(--display);
  }
</style>
