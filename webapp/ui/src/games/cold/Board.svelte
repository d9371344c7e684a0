<script lang="ts">
  import Controls from "../../table/Controls.svelte";
  import News from "../../table/News.svelte";
  import { t } from "../../words/words.svelte";
  import Aiming from "./Aiming.svelte";
  import Arena from "./Arena.svelte";
  import { type ColdTable, onTheBrink, ownAim, threats } from "./cold";
  import Sharing from "./Sharing.svelte";
  import Stance from "./Stance.svelte";
  import { tell } from "./tell";

  const FIRST_CHOICE = "[data-target=true], [data-stance], [data-points]";

  let { table }: { table: ColdTable } = $props();

  const { phase, own, players, freeze_limit, options } = $derived(table.view);
  const prompt = $derived.by(() => {
    if (phase === "sharing")
      return t(options.sharing === "all" ? "app-cold-do-take-all" : "app-cold-do-take");
    if (phase === "stance") {
      const count = threats(table.view);
      const fatal = own && players[own.seat].freezes + count >= freeze_limit;
      return t(fatal ? "app-cold-do-stance-fatal" : "app-cold-do-stance", { count });
    }
    const { card, target } = ownAim(table);
    if (target === undefined) return t("app-cold-do-target");
    const name = table.nameOf(target);
    if (card) return t("app-cold-your-aim", { card: t(`cold-card-${card}`), name });
    return t(onTheBrink(table.view, target) ? "app-cold-do-card-brink" : "app-cold-do-card");
  });

  // A phase takes its buttons with it, and the keyboard's place must not go with them.
  let board: HTMLElement;
  let byKeyboard = false;
  $effect(() => {
    void [table.snapshot.turn, table.myTurn];
    if (
      table.replayed ||
      !byKeyboard ||
      ![document.body, board].includes(document.activeElement as HTMLElement)
    )
      return;
    (board.querySelector<HTMLElement>(FIRST_CHOICE) ?? board).focus();
  });
</script>

<svelte:window onkeydown={() => (byKeyboard = true)} onpointerdown={() => (byKeyboard = false)} />

<div bind:this={board} data-phase={phase} tabindex="-1">
  <Arena {table} />
  {#if !table.replayed}
    <News {table} {tell} decision={phase} />
    <Controls {table} {prompt}>
      {#if own && players[own.seat].out}
        <p class="muted">{t("app-cold-you-are-out")}</p>
      {:else if own && phase === "aim"}
        <Aiming {table} {own} {prompt} />
      {:else if own && phase === "stance"}
        <Stance {table} {own} {prompt} />
      {:else if own}
        <Sharing {table} {own} />
      {/if}
    </Controls>
  {/if}
</div>

<style>
  div {
    --controls: clamp(96px, 15vh, 130px);
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: var(--gap);
    outline: none;
  }
  @media (orientation: landscape) and (max-height: 520px) {
    div {
      display: contents;
    }
  }
  p {
    text-align: center;
  }
</style>
