<!-- A dialog that rises from the bottom. It is open for as long as it is mounted. -->
<script lang="ts">
  import { onMount, type Snippet } from "svelte";
  import { onBack } from "../platform/bridge";
  import { t } from "../words/words.svelte";
  import Icon from "./Icon.svelte";
  import Toast from "./Toast.svelte";

  let { title, onclose, children }: { title: string; onclose: () => void; children: Snippet } = $props();

  let dialog: HTMLDialogElement;
  // Closing the element itself gives the focus back to whatever opened it.
  const close = () => dialog.close();

  onMount(() => {
    dialog.showModal();
    dialog.focus();
    return onBack(close);
  });
</script>

<dialog
  bind:this={dialog}
  tabindex="-1"
  aria-label={title}
  {onclose}
  onclick={(event) => event.target === dialog && close()}
>
  <header>
    <h2>{title}</h2>
    <button class="button plain" aria-label={t("app-close")} onclick={close}><Icon name="close" /></button>
  </header>
  <div class="stack">{@render children()}</div>
  <!-- A modal dialog covers the page's own. -->
  <Toast />
</dialog>

<style>
  dialog {
    width: 100%;
    max-width: 520px;
    max-height: calc(92% - var(--inset-top));
    margin: auto auto 0;
    border: 0;
    border-radius: 26px 26px 0 0;
    box-shadow: 0 -3px 0 var(--accent);
    outline: 0;
    background: var(--surface);
    color: inherit;
    overscroll-behavior: contain;
    scrollbar-color: var(--line) transparent;
    scrollbar-width: thin;
    animation: rise 0.22s ease-out;
  }
  @keyframes rise {
    from {
      opacity: 0;
      transform: translateY(40px);
    }
  }
  @media (min-width: 640px) {
    dialog {
      margin: auto;
      border-radius: 26px;
    }
  }
  h2 {
    font-size: 1.25rem;
  }
  dialog::backdrop {
    background: #0d0a1ab0;
  }
  header {
    --icon: 20px;
    position: sticky;
    z-index: 5;
    top: 0;
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: 8px 8px 4px 16px;
    background: inherit;
  }
  .stack {
    padding: 4px 16px calc(16px + var(--inset-bottom));
  }
  .stack > :global(footer) {
    position: sticky;
    bottom: 0;
    display: grid;
    margin: -8px 0 calc(-16px - var(--inset-bottom));
    padding: 8px 0 calc(16px + var(--inset-bottom));
    background: var(--surface);
  }
  :global([data-large-text]) header,
  :global([data-large-text]) .stack > :global(footer) {
    position: static;
  }
</style>
