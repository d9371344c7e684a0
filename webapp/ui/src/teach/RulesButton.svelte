<script lang="ts">
  import Icon from "../kit/Icon.svelte";
  import IconButton from "../kit/IconButton.svelte";
  import Lazy from "../kit/Lazy.svelte";
  import type { Terms } from "../lobby/terms";
  import { t } from "../words/words.svelte";

  /** With `text` it is a whole button, and not an icon. */
  let { terms, onlearn, text }: { terms: Terms; onlearn?: () => void; text?: string } = $props();

  let open = $state(false);
  const onclose = () => (open = false);
</script>

{#if text}<button class="button" onclick={() => (open = true)}><Icon name="rules" />{text}</button>{:else}
  <IconButton icon="rules" label={t("app-rules")} onclick={() => (open = true)} />{/if}
{#if open}
  <Lazy
    load={() => import("./Rules.svelte")}
    props={{ terms, onclose, onlearn }}
    words={["rules"]}
    ongiveup={onclose}
  />
{/if}
