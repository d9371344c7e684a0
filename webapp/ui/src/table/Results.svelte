<script lang="ts">
  import { onMount } from "svelte";
  import type { Game } from "../games/game";
  import Icon from "../kit/Icon.svelte";
  import { markLearned } from "../platform/account.svelte";
  import { goHome, openTable } from "../platform/route.svelte";
  import { t } from "../words/words.svelte";
  import News from "./News.svelte";
  import NewTableButton from "./NewTableButton.svelte";
  import PlayerName from "./PlayerName.svelte";
  import type { Table } from "./table.svelte";

  let { table, game }: { table: Table; game: Game } = $props();

  const { players, you, next, result } = $derived(table.snapshot);
  const { scores, winners } = $derived(result ?? { scores: [] as number[], winners: [] as number[] });
  const won = (seat: number | null) => seat !== null && winners.includes(seat);
  const ranking = $derived(
    scores.map((_, seat) => seat).sort((a, b) => Number(won(b)) - Number(won(a)) || scores[b] - scores[a]),
  );
  const headline = $derived.by(() => {
    if (winners.length === 0) return t("app-nobody-wins");
    if (winners.length === 1 && won(you)) return t("app-you-win");
    return t("app-winners", { count: winners.length, names: winners.map(table.nameOf).join(", ") });
  });

  onMount(() => {
    if (table.me) markLearned(table.snapshot.game);
  });

  let rematch = $state<"unasked" | "asked" | "seated">("unasked");

  async function askForRematch() {
    rematch = "asked";
    rematch = (await table.send({ type: "rematch" })) ? "seated" : "unasked";
  }

  // The answer and the snapshot that names the new table come in either order.
  $effect(() => {
    if (rematch === "seated" && next) openTable(next);
  });
</script>

<div class="scrolls">
  <h2>{headline}</h2>
  <ol class="panel">
    {#each ranking as seat (seat)}
      <li class={{ winner: won(seat) }}>
        <game.Portrait look={players[seat].look} name={players[seat].name} />
        <span class="who">
          <PlayerName {table} {seat} />
          <span class="muted">{game.remark?.(table.view, seat)}</span>
        </span>
        {#if won(seat)}<Icon name="crown" filled label={t("app-winner")} />{/if}
        <span class="score">{t(`app-${table.snapshot.game}-score`, { count: scores[seat] })}</span>
      </li>
    {/each}
  </ol>
  <News {table} tell={game.tell} />
  <div class="buttons">
    <button class="button" onclick={goHome}>{t("app-home")}</button>
    {#if table.me}
      <button class="button primary" disabled={rematch !== "unasked"} onclick={askForRematch}>
        {t(next ? "app-join-rematch" : "app-rematch")}
      </button>
    {:else}
      <NewTableButton {table} />
    {/if}
  </div>
</div>

<style>
  .scrolls {
    display: flex;
    flex-direction: column;
    gap: 8px;
  }
  h2 {
    padding: 2vh 0;
    font-size: 24px;
    overflow-wrap: anywhere;
    text-align: center;
  }
  ol {
    padding: 6px;
  }
  li {
    display: flex;
    align-items: center;
    gap: 8px;
    min-height: clamp(44px, 7vh, 56px);
    padding: 0 8px;
    border-radius: var(--radius);
  }
  .winner {
    background: var(--fire-soft);
    color: var(--fire);
  }
  .who {
    display: grid;
    flex: 1;
  }
  .score {
    font-weight: 600;
    white-space: nowrap;
  }
</style>
