<script lang="ts">
  import { toasted } from "./toast.svelte";
</script>

<div role="alert">
  {#if toasted.text}<p>{toasted.text}</p>{/if}
</div>

<style>
  div {
    position: fixed;
    z-index: 10;
    inset: calc(var(--inset-top) + 48px) 12px auto;
    display: grid;
    justify-content: center;
    pointer-events: none;
  }
  p {
    padding: 10px 14px;
    border-radius: var(--radius);
    background: var(--text);
    color: var(--page);
    text-align: center;
  }
</style>
