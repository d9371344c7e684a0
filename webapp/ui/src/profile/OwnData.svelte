<!-- What we keep about a person, and the means to download or delete it. -->
<script lang="ts">
  import { attempt } from "../platform/account.svelte";
  import { api } from "../platform/api";
  import { download } from "../platform/bridge";
  import { t } from "../words/words.svelte";
  import ConfirmErasing from "./ConfirmErasing.svelte";

  let { privacy }: { privacy: string[] } = $props();
  let downloading = $state(false);
  let confirming = $state(false);

  async function downloadData() {
    downloading = true;
    await attempt(async () => download(await api.ownDataFile()));
    downloading = false;
  }
</script>

<section class="panel stack" aria-label={t("app-profile-data")}>
  <h2>{t("app-profile-data")}</h2>
  {#each privacy as paragraph (paragraph)}<p class="muted">{paragraph}</p>{/each}
  <button class="button" disabled={downloading} onclick={downloadData}>{t("app-profile-download")}</button>
  <button class="button danger" disabled={downloading} onclick={() => (confirming = true)}>
    {t("app-profile-delete")}
  </button>
</section>
{#if confirming}<ConfirmErasing onclose={() => (confirming = false)} />{/if}

<style>
  section {
    gap: 8px;
  }
</style>
