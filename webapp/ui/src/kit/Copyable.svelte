<!-- A long code, with a button that copies it. -->
<script lang="ts">
  import { t } from "../words/words.svelte";
  import IconButton from "./IconButton.svelte";
  import { toast } from "./toasts.svelte";

  let { text, label }: { text: string; label: string } = $props();

  let code: HTMLElement;

  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      toast(t("app-text-copied"));
    } catch {
      // Some frames may not use the clipboard. Selected text can be copied by hand.
      getSelection()?.selectAllChildren(code);
    }
  }
</script>

<div>
  <code bind:this={code}>{text}</code>
  <IconButton icon="copy" label={t("app-copy-text", { what: label })} onclick={copy} />
</div>

<style>
  div {
    display: flex;
    align-items: center;
    margin-top: 4px;
    border-radius: 8px;
    background: var(--page);
  }
  code {
    flex: 1;
    padding: 8px 2px 8px 8px;
    font-size: 0.75rem;
    overflow-wrap: anywhere;
    user-select: all;
  }
</style>
