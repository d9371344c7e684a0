<!-- An opossum in the person's own hand. One that cannot be used says why when it is tapped. -->
<script lang="ts">
  import { toast } from "../../kit/toast.svelte";
  import { t } from "../../words/words.svelte";
  import { cardName, face } from "./tails";
  import type { Own } from "./wire";

  interface Props {
    card: number;
    own: Own;
    /** Left out where a tap plays the card at once. */
    chosen?: boolean;
    onchoose: () => void;
  }

  let { card, own, chosen, onchoose }: Props = $props();

  const fault = $derived(own.faults[card]);
  const steals = $derived(own.steals[card]);
  const why = $derived(fault && t(`tails-why-${fault}`));
  const label = $derived(
    [cardName(card), why ?? (steals > 0 && t("app-tails-steals", { count: steals }))]
      .filter(Boolean)
      .join(". "),
  );
</script>

<button
  class="option"
  data-card={card}
  aria-label={label}
  aria-pressed={chosen}
  aria-disabled={why !== null}
  onclick={() => (why ? toast(why) : onchoose())}
>
  <b>{face(card)}</b>
  {#if fault === "guarding" || fault === "resting"}
    <small>{t(`app-tails-card-${fault}`)}</small>
  {:else if steals > 0 && !fault}
    <small class="steals">{t("app-tails-card-steals", { count: steals })}</small>
  {/if}
</button>

<style>
  button {
    display: grid;
    place-content: center;
    line-height: 1;
  }
  b {
    font-size: var(--card-face, clamp(20px, 3.4vh, 28px));
  }
  small {
    font-size: clamp(10px, 3vw, 12px);
    white-space: nowrap;
  }
  .steals {
    color: var(--fire);
  }
</style>
