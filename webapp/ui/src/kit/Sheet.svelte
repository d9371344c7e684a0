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
    border-radius: 20px 20px 0 0;
    outline: 0;
    background: var(--surface);
    color: inherit;
    overscroll-behavior: contain;
  }
  dialog::backdrop {
    background: #0009;
  }
  header {
    position: sticky;
    top: 0;
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: 6px 6px 2px 16px;
    background: inherit;
  }
  div {
    padding: 4px 16px calc(16px + var(--inset-bottom));
  }
</style>
