<!-- A large button of the home screen: a picture, what it starts, and how that stands. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Icon from "../kit/Icon.svelte";
  import { starting } from "./starting.svelte";

  interface Props {
    title: string;
    state: string;
    primary?: boolean;
    onclick: () => void;
    children: Snippet;
  }

  let { title, state, primary = false, onclick, children }: Props = $props();
</script>

<button class={["button", { primary }]} disabled={starting.busy} {onclick}>
  <i aria-hidden="true">{@render children()}</i>
  <span>{title} <small>{state}</small></span>
  <Icon name="next" />
</button>

<style>
  button {
    gap: 10px;
    min-height: clamp(54px, 8.5vh, 72px);
    font-size: clamp(1.0625rem, 2.4vh, 1.25rem);
    text-align: start;
  }
  button:not(.primary) {
    min-height: clamp(48px, 7vh, 60px);
    font-size: 1rem;
  }
  button:not(.primary) i {
    background: var(--gold);
  }
  :global([data-large-text]) i,
  :global([data-large-text]) button > :global(svg) {
    display: none;
  }
  i {
    --portrait: clamp(38px, 5.7vh, 48px);
    display: grid;
    flex: none;
    place-items: center;
    width: var(--portrait);
    height: var(--portrait);
    border-radius: 50%;
    background: var(--paper);
    color: var(--ink);
    font-style: normal;
  }
  span {
    flex: 1;
    min-width: 0;
  }
  small {
    display: block;
    font-size: 0.8125rem;
    font-weight: 500;
  }
</style>
