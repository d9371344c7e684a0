<script lang="ts">
  import Controls from "../../table/Controls.svelte";
  import News from "../../table/News.svelte";
  import { t } from "../../words/words.svelte";
  import Bidding from "./Bidding.svelte";
  import Choosing from "./Choosing.svelte";
  import Hunt from "./Hunt.svelte";
  import Seat from "./Seat.svelte";
  import { passers, type TailsTable } from "./tails";
  import { tell } from "./tell";

  let { table }: { table: TailsTable } = $props();

  const { phase, own } = $derived(table.view);
  const passed = $derived(passers(table));
  const prompt = $derived.by(() => {
    if (phase === "guard") return t("app-tails-do-guard");
    if (phase === "pick") return t("app-tails-do-pick", { count: own?.pick_size ?? 0 });
    return t(table.legal.some((move) => move.type === "bid") ? "app-tails-do-bid" : "app-tails-do-pass");
  });
</script>

<ul data-phase={phase}>
  {#each table.seats as seat (seat)}<Seat {table} {seat} passed={passed.includes(seat)} />{/each}
</ul>
<Hunt {table} />
<News {table} {tell} hint={t("app-tails-hint")} />
<Controls {table} {prompt}>
  {#if own && phase === "hunt"}
    <Bidding {table} {own} />
  {:else if own}
    <Choosing {table} {own} />
  {/if}
</Controls>

<style>
  ul {
    display: grid;
    flex: 0 1 auto;
    grid-template-columns: minmax(0, 1fr);
    grid-auto-rows: minmax(30px, 52px);
    gap: calc(var(--gap) / 2);
    min-height: 0;
  }
</style>
