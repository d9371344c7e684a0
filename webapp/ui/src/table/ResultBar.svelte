<!-- The top of a result: the way back, what was played, and a word to the other people. -->
<script lang="ts">
  import IconButton from "../kit/IconButton.svelte";
  import Lazy from "../kit/Lazy.svelte";
  import { goBackFrom } from "../platform/route.svelte";
  import { t } from "../words/words.svelte";
  import type { Table } from "./table.svelte";

  let { table }: { table: Table } = $props();

  const { game, rule_set } = $derived(table.snapshot);
  let open = $state<"reactions" | "strangers" | null>(null);
  const onclose = () => (open = null);
</script>

<header class="column">
  <IconButton icon="back" label={t("app-back")} onclick={() => goBackFrom(table.snapshot)} />
  <h1>{t(`${game}-name`)} · {t(`rule-set-${rule_set}`)}</h1>
  {#if table.mayReport}
    <IconButton icon="flag" label={t("app-strangers")} onclick={() => (open = "strangers")} />
  {/if}
  {#if table.me && !table.isAlone}
    <IconButton icon="smile" label={t("app-reactions")} onclick={() => (open = "reactions")} />
  {/if}
</header>

{#if open === "strangers"}
  <Lazy
    load={() => import("../strangers/StrangersSheet.svelte")}
    props={{ table, onclose }}
    ongiveup={onclose}
  />
{:else if open === "reactions"}
  <Lazy
    load={() => import("../reactions/Picker.svelte")}
    props={{ table, onclose }}
    words={["talk"]}
    ongiveup={onclose}
  />
{/if}

<style>
  header {
    display: flex;
    align-items: center;
    gap: 2px;
  }
  h1 {
    flex: 1;
    font-size: 0.8125rem;
    font-weight: 600;
  }
</style>
