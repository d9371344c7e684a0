<!-- The other people at one's table, each of whom can be reported or blocked. -->
<script lang="ts">
  import { onMount } from "svelte";
  import Sheet from "../kit/Sheet.svelte";
  import { explainFailure } from "../platform/account.svelte";
  import type { Table } from "../table/table.svelte";
  import type { StrangerRow } from "../wire";
  import { t } from "../words/words.svelte";
  import { fetchStrangers } from "./requests";
  import Stranger from "./Stranger.svelte";

  let { table, onclose }: { table: Table; onclose: () => void } = $props();

  let strangers = $state.raw<StrangerRow[] | null>(null);
  let failure = $state("");

  async function load() {
    failure = "";
    try {
      strangers = await fetchStrangers(table.code);
    } catch (error) {
      failure = explainFailure(error);
    }
  }

  onMount(load);
</script>

<Sheet title={t("app-strangers")} {onclose}>
  <p class="muted">{t("app-strangers-about")}</p>
  {#if strangers}
    {#each strangers as stranger (stranger.seat)}
      <Stranger code={table.code} name={table.snapshot.players[stranger.seat].name} {...stranger} />
    {:else}
      <p>{t("app-strangers-none")}</p>
    {/each}
  {:else if failure}
    <p role="alert">{failure}</p>
    <button class="button" onclick={load}>{t("app-retry")}</button>
  {/if}
</Sheet>
