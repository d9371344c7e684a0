<!-- A large button of the home screen: a picture, what it starts, and how that stands. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Icon from "../kit/Icon.svelte";
  import { starting } from "./starting.svelte";

  interface Props {
    title: string;
    state: string;
    look: "primary" | "fresh" | "spent";
    onclick: () => void;
    children: Snippet;
  }

  let { title, state, look, onclick, children }: Props = $props();
</script>

<button class={["button", look]} disabled={starting.busy} {onclick}>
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
  .fresh:enabled {
    background: var(--gold);
    color: var(--ink);
  }
  /* There the main button is golden too. */
  :global([data-theme="dark"]) .fresh:enabled {
    background: #7443c4;
    color: #fff;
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
  }
  small {
    display: block;
    font-size: 0.8125rem;
    font-weight: 500;
  }
</style>
