<script lang="ts">
  import IconButton from "../kit/IconButton.svelte";
  import Lazy from "../kit/Lazy.svelte";
  import { t } from "../words/words.svelte";

  let { game, onlearn }: { game: string; onlearn?: () => void } = $props();

  let open = $state(false);
  const onclose = () => (open = false);
</script>

<IconButton icon="rules" label={t("app-rules")} onclick={() => (open = true)} />
{#if open}
  <Lazy load={() => import("./Rules.svelte")} props={{ game, onclose, onlearn }} ongiveup={onclose} />
{/if}
