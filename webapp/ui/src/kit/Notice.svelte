<!-- A whole screen that says one thing. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  let { title, text, children }: { title: string; text?: string; children?: Snippet } = $props();
</script>

<main class="screen">
  <h1>{title}</h1>
  {#if text}<p>{text}</p>{/if}
  {@render children?.()}
</main>

<style>
  main {
    justify-content: center;
    gap: 12px;
    max-width: 380px;
    padding: 24px;
    text-align: center;
  }
  p {
    margin-bottom: 8px;
    color: var(--muted);
  }
</style>
