<!-- The verdict on a finished game's deal. A tap says what it means; a failure says so without being asked. -->
<script lang="ts">
  import { onMount, type Snippet } from "svelte";
  import type { Game } from "../games/game";
  import Copyable from "../kit/Copyable.svelte";
  import Icon from "../kit/Icon.svelte";
  import Sheet from "../kit/Sheet.svelte";
  import type { Snapshot } from "../wire";
  import { t } from "../words/words.svelte";
  import { type Check, checkDeal } from "./deal-check";

  interface Props {
    code: string;
    end: Snapshot;
    /** All of the game's. */
    events: unknown[];
    game: Game;
    /** Stands in the verdict's place, where only a failure is worth a word. */
    unlessFailed?: Snippet;
  }

  let { code, end, events, game, unlessFailed }: Props = $props();

  const OUTCOMES = { confirmed: "confirmed", changed: "failed", misdealt: "failed", unable: "unable" };

  let check = $state.raw<Check | null>(null);
  let explaining = $state(false);
  const outcome = $derived(check ? OUTCOMES[check.verdict] : "checking");

  onMount(async () => {
    check = await checkDeal(code, end, events, game);
    explaining = outcome === "failed";
  });
</script>

{#if unlessFailed && outcome !== "failed"}
  {@render unlessFailed()}
{:else}
  <button class={outcome} data-deal={outcome} aria-haspopup="dialog" onclick={() => (explaining = !!check)}>
    {#if check}<Icon name={outcome === "confirmed" ? "shield" : "warning"} />{/if}
    <span>{t(`app-deal-${outcome}`)}</span>
  </button>
{/if}

{#if check && explaining}
  {const source = $derived(check.witnessed ? "seen" : "stated")}
  <Sheet title={t(`app-deal-${outcome}`)} onclose={() => (explaining = false)}>
    {#if check.verdict === "confirmed"}
      <p>{t(`app-deal-proves-${source}`)} {t("app-deal-does-not-prove")}</p>
    {:else}
      <p class={outcome}>{t(`app-deal-${check.verdict}-text`)}</p>
    {/if}
    <div>
      <b>{t(`app-deal-hash-${source}`)}</b>
      <Copyable text={check.promised} label={t("app-hash")} />
    </div>
    {#if check.computed}
      <div>
        <b>{t("app-deal-hash-computed")}</b>
        <Copyable text={check.computed} label={t("app-deal-hash-computed")} />
      </div>
    {/if}
    {#if end.revealed}
      <div><b>{t("app-salt")}</b><Copyable text={end.revealed.salt} label={t("app-salt")} /></div>
      <div>
        <b>{t("app-deal")}</b><Copyable text={JSON.stringify(end.revealed.deal)} label={t("app-deal")} />
      </div>
    {/if}
  </Sheet>
{/if}

<style>
  button {
    --icon: 20px;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 2px 6px;
    min-height: var(--touch);
    padding: 0 4px;
    border-radius: var(--radius);
    background: var(--surface);
    color: var(--muted);
    font-size: 0.8125rem;
    font-weight: 700;
    line-height: 1.1;
  }
  span {
    max-width: 8.5em;
  }
  .confirmed {
    background: #dcf3df;
    box-shadow: inset 0 0 0 1px #17603d55;
    color: #14562f;
  }
  :global([data-theme="dark"]) .confirmed {
    background: #173d2b;
    box-shadow: inset 0 0 0 1px #a6edbb44;
    color: #a6edbb;
  }
  .failed {
    background: #b9121f;
    color: #fff;
  }
  p.failed {
    padding: 12px;
    border-radius: var(--radius);
    font-weight: 600;
  }
</style>
