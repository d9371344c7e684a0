<script lang="ts">
  import { toasted } from "./toasts.svelte";
</script>

<div role="alert">
  {#if toasted.text}<p>{toasted.text}</p>{/if}
</div>

<style>
  div {
    position: fixed;
    z-index: 30;
    inset: calc(var(--inset-top) + 48px) 12px auto;
    display: grid;
    justify-content: center;
    pointer-events: none;
  }
  /* A lesson lies at the top or at the bottom. */
  :global([data-screen="tutorial"]) ~ div {
    top: 40%;
  }
  p {
    padding: 10px 14px;
    border-radius: var(--radius);
    background: var(--text);
    box-shadow: 0 4px 14px #0005;
    color: var(--page);
    font-weight: 600;
    animation: pop 0.2s;
    text-align: center;
  }
</style>
