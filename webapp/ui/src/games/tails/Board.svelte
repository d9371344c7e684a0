<script lang="ts">
  import Controls from "../../table/Controls.svelte";
  import { onNews } from "../../table/motion.svelte";
  import Room from "../../table/Room.svelte";
  import { t } from "../../words/words.svelte";
  import Bidding from "./Bidding.svelte";
  import Choosing from "./Choosing.svelte";
  import { showNews } from "./show";
  import Stump from "./Stump.svelte";
  import type { TailsTable } from "./tails";
  import { tell } from "./tell";
  import type { GameEvent } from "./wire";
  import { briefOf, promptOf } from "./words";

  let { table }: { table: TailsTable } = $props();

  const { phase, own } = $derived(table.view);
  const onlyPass = $derived(phase === "hunt" && table.snapshot.legal.length === 1);
  const meanwhile = $derived(
    table.plannable.length
      ? t(table.isPlanned({ type: "pass" }) ? "app-tails-plan-passing" : "app-tails-plan-hint")
      : null,
  );

  onNews<GameEvent>(
    () => table,
    (news, stage) => showNews(news, stage, table.view),
  );
</script>

<div>
  <Room {phase}>{#snippet children(size)}<Stump {table} {size} />{/snippet}</Room>
  {#if !table.replayed}
    <Controls
      {table}
      {tell}
      {meanwhile}
      prompt={promptOf(table)}
      decision={onlyPass ? null : phase}
      brief={() => briefOf(table)}
    >
      {#if own && (phase === "hunt" || table.plannable.length)}
        <Bidding {table} {own} />
      {:else if own}
        <Choosing {table} {own} />
      {/if}
    </Controls>
  {/if}
</div>

<style>
  div {
    --small-card: clamp(2.75rem, min((100vw - 112px) / 5, 8vh), 4rem);
    --controls: calc(var(--small-card) * 2.8 + 6px);
    display: contents;
  }
</style>
