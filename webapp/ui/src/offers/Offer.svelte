<!-- A suggestion that is made once. To have seen it counts, whatever the answer. -->
<script lang="ts">
  import { onMount } from "svelte";
  import IconButton from "../kit/IconButton.svelte";
  import { markOffered, type Suggestion } from "../platform/account.svelte";
  import { t } from "../words/words.svelte";

  let { name, text, onaccept }: { name: Suggestion; text: string; onaccept: () => void } = $props();

  let answered = $state(false);

  onMount(() => markOffered(name));

  function accept() {
    answered = true;
    onaccept();
  }
</script>

{#if !answered}
  <div data-offer={name}>
    <button class="option" onclick={accept}>{text}</button>
    <IconButton icon="close" label={t("app-offer-decline")} onclick={() => (answered = true)} />
  </div>
{/if}

<style>
  div {
    display: flex;
    grid-column: 1 / -1;
    gap: 2px;
  }
  .option {
    flex: 1;
    padding-inline: 6px;
    font: 700 0.8125rem/1.1 var(--display);
  }
</style>
