<!-- A whole screen that says one thing. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Emblem from "./Emblem.svelte";

  interface Props {
    title: string;
    text?: string;
    /** The app is working on it. */
    busy?: boolean;
    children?: Snippet;
  }

  let { title, text, busy = false, children }: Props = $props();
</script>

<main class="screen sky" aria-busy={busy}>
  <div class="stack">
    <Emblem {busy} />
    <h1>{title}</h1>
    {#if text}<p>{text}</p>{/if}
    {@render children?.()}
  </div>
</main>

<style>
  main {
    overflow-y: auto;
  }
  div {
    width: 100%;
    max-width: 380px;
    margin: auto;
    padding: 24px;
    text-align: center;
  }
  div > :global(svg) {
    justify-self: center;
  }
  p {
    margin-bottom: 8px;
    color: var(--muted);
  }
</style>
