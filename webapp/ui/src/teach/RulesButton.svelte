<script lang="ts">
  import IconButton from "../kit/IconButton.svelte";
  import Lazy from "../kit/Lazy.svelte";
  import type { Terms } from "../lobby/terms";
  import { t } from "../words/words.svelte";

  let { terms, onlearn }: { terms: Terms; onlearn?: () => void } = $props();

  let open = $state(false);
  const onclose = () => (open = false);
</script>

<IconButton icon="rules" label={t("app-rules")} onclick={() => (open = true)} />
{#if open}
  <Lazy
    load={() => import("./Rules.svelte")}
    props={{ terms, onclose, onlearn }}
    words={["rules"]}
    ongiveup={onclose}
  />
{/if}
