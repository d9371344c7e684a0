<!-- A picture for a paragraph of the rules, made of the table's own pieces. -->
<script lang="ts">
  import Icon from "../../kit/Icon.svelte";
  import type { RuleArtProps } from "../art";
  import Bonfire from "./art/Bonfire.svelte";
  import Den from "./art/Den.svelte";
  import { TRICKSTER_LOOK } from "./art/fur";
  import Iguana from "./art/Iguana.svelte";
  import Opossum from "./art/Opossum.svelte";
  import Face from "./Face.svelte";
  import Pile from "./Pile.svelte";
  import Prize from "./Prize.svelte";
  import { JOKER } from "./tails";

  let { rule, options }: RuleArtProps = $props();

  const opening = $derived(options.bidding === "exact" ? "5" : "5+");
  const jokerWins = $derived(options.joker !== "own");
</script>

{#snippet card(number: number, look: number)}<span><Face card={number} {look} /></span>{/snippet}

<div aria-hidden="true">
  {#if rule === 1}
    {@render card(1, 0)}{@render card(9, 0)}{@render card(JOKER, 0)}
    <Icon name="arrow" />
    <svg viewBox="-2 0 28 28"><Bonfire /></svg>
  {:else if rule === 2}
    <svg viewBox="0 0 32 24"><Den /></svg>
    {@render card(4, 0)}
    <Icon name="arrow" />
    <Pile pile={{ guard: 4, flames: 1 }} look={0} />
  {:else if rule === 3}
    <svg viewBox="0 0 100 62"><Iguana /></svg>
    <span><Prize {opening} flames={3} /></span>
    <Icon name="arrow" />
    {@render card(5, 0)}{@render card(7, 0)}{@render card(9, 0)}
  {:else if rule === 4}
    {@render card(5, 0)}<Icon name="arrow" />{@render card(6, 1)}<Icon name="arrow" />{@render card(JOKER, 2)}
    {#if options.joker === "chain"}<Icon name="arrow" />{@render card(JOKER, 3)}{/if}
  {:else if rule === 5}
    {@render card(jokerWins ? JOKER : 7, 0)}
    <Icon name="plus" />
    <span><Prize {opening} flames={3} /></span>
    <Icon name="plus" />
    <Pile pile={{ guard: 7, flames: 2 }} look={1} />
    <Icon name="arrow" />
    <Pile pile={jokerWins ? { guard: JOKER, stands_for: 7, flames: 5 } : { guard: 7, flames: 5 }} look={0} />
  {:else}
    <svg viewBox="0 -4 100 104"><Opossum look={TRICKSTER_LOOK} /></svg>
    {@render card(3, TRICKSTER_LOOK)}{@render card(8, TRICKSTER_LOOK)}
  {/if}
</div>

<style>
  div {
    --unit: 18px;
    --icon: 18px;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 5px;
    width: 100%;
    height: 96px;
    padding: 0 8px;
    border-radius: 14px;
    background: radial-gradient(closest-side, #74402f, #3a1c4a);
    color: #ffd9a0;
  }
  span {
    flex: 0 1 50px;
    min-width: 0;
  }
  svg {
    flex: 0 1 72px;
    min-width: 0;
    max-height: 76px;
  }
</style>
