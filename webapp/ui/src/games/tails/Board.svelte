<script lang="ts">
  import Controls from "../../table/Controls.svelte";
  import { onNews } from "../../table/motion.svelte";
  import News from "../../table/News.svelte";
  import { t } from "../../words/words.svelte";
  import Bidding from "./Bidding.svelte";
  import Choosing from "./Choosing.svelte";
  import { showNews } from "./show";
  import Stump from "./Stump.svelte";
  import type { TailsTable } from "./tails";
  import { tell } from "./tell";
  import type { GameEvent } from "./wire";

  let { table }: { table: TailsTable } = $props();

  const { phase, own } = $derived(table.view);
  const onlyPass = $derived(phase === "hunt" && table.snapshot.legal.length === 1);
  const prompt = $derived.by(() => {
    if (phase === "guard") return t("app-tails-do-guard");
    if (phase === "pick") return t("app-tails-do-pick", { count: own?.pick_size ?? 0 });
    return t(table.legal.some((move) => move.type === "bid") ? "app-tails-do-bid" : "app-tails-do-pass");
  });

  onNews<GameEvent>(
    () => table,
    (news, stage) => showNews(news, stage, table.view),
  );
</script>

<div>
  <Stump {table} />
  {#if !table.replayed}
    <News {table} {tell} decision={onlyPass ? null : phase} />
    <Controls {table} {prompt}>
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
    --small-card: clamp(44px, (100vw - 76px) / 5, 58px);
    --controls: calc(var(--small-card) * 2.8 + 60px);
    display: contents;
  }
  @media (max-height: 819px) {
    div {
      --small-card: clamp(44px, min((100vw - 112px) / 5, 8vh), 60px);
      --controls: calc(var(--small-card) * 2.8 + 6px);
    }
  }
</style>
