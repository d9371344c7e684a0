<script lang="ts">
  import Controls from "../../table/Controls.svelte";
  import News from "../../table/News.svelte";
  import { t } from "../../words/words.svelte";
  import Aiming from "./Aiming.svelte";
  import { type ColdTable, ownAim } from "./cold";
  import Row from "./Row.svelte";
  import Seat from "./Seat.svelte";
  import Sharing from "./Sharing.svelte";
  import Stance from "./Stance.svelte";
  import { tell } from "./tell";

  let { table }: { table: ColdTable } = $props();

  const { phase, own, players } = $derived(table.view);
  const prompt = $derived.by(() => {
    if (phase === "sharing") return t("app-cold-do-take");
    if (phase === "stance") {
      return t("app-cold-do-stance", { count: players.filter(({ target }) => target === own?.seat).length });
    }
    const { card, target } = ownAim(table);
    if (target === undefined) return t("app-cold-do-target");
    if (card === undefined) return t("app-cold-do-card");
    return t("app-cold-your-aim", { card: t(`cold-card-${card}`), name: table.nameOf(target) });
  });
</script>

<div class="seats" data-phase={phase}>
  {#each table.seats as seat (seat)}<Seat {table} {seat} />{/each}
</div>
<Row {table} />
<News {table} {tell} hint={t("app-cold-hint")} />
<Controls {table} {prompt} --controls="clamp(112px, 20vh, 160px)">
  {#if own && players[own.seat].out}
    <p class="muted">{t("app-cold-you-are-out")}</p>
  {:else if own && phase === "aim"}
    <Aiming {table} {own} />
  {:else if own && phase === "stance"}
    <Stance {table} {own} />
  {:else if own}
    <Sharing {table} {own} />
  {/if}
</Controls>

<style>
  .seats {
    display: grid;
    flex: none;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    grid-auto-rows: clamp(68px, 11vh, 96px);
    gap: var(--gap);
  }
  /* With an odd number, the person's own seat has the last row to itself. */
  .seats > :global(:last-child:nth-child(odd)) {
    grid-column: 1 / -1;
    justify-self: center;
    width: 50%;
  }
  p {
    text-align: center;
  }
</style>
