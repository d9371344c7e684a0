<!-- What we keep about a person, and the means to download or delete it. -->
<script lang="ts">
  import { onDestroy } from "svelte";
  import Icon from "../kit/Icon.svelte";
  import { toast } from "../kit/toasts.svelte";
  import { attempt } from "../platform/account.svelte";
  import { api } from "../platform/api";
  import { download } from "../platform/bridge";
  import { t } from "../words/words.svelte";
  import ConfirmErasing from "./ConfirmErasing.svelte";

  const ASK_AGAIN_MS = 2000;

  let { privacy }: { privacy: string[] } = $props();
  let open = $state(false);
  let downloading = $state(false);
  let confirming = $state(false);
  let isHere = true;

  onDestroy(() => (isHere = false));

  async function downloadData() {
    downloading = true;
    await attempt(async () => {
      let file = await api.ownDataFile();
      if (!file.ready) toast(t("app-profile-gathering"));
      while (!file.ready && isHere) {
        await new Promise((resolve) => setTimeout(resolve, ASK_AGAIN_MS));
        if (isHere) file = await api.ownDataFile();
      }
      if (file.ready) download(file);
    });
    downloading = false;
  }
</script>

<button class="button" aria-expanded={open} onclick={() => (open = !open)}>
  <Icon name="shield" />{t("app-profile-data")}
</button>
{#if open}
  <section
    class="panel stack"
    aria-label={t("app-profile-data")}
    {@attach (text) => text.scrollIntoView({ block: "nearest" })}
  >
    {#each privacy as paragraph (paragraph)}<p class="muted">{paragraph}</p>{/each}
    <button class="button" disabled={downloading} onclick={downloadData}>{t("app-profile-download")}</button>
    <button class="button danger" disabled={downloading} onclick={() => (confirming = true)}>
      {t("app-profile-delete")}
    </button>
  </section>{/if}
{#if confirming}<ConfirmErasing onclose={() => (confirming = false)} />{/if}

<style>
  section {
    gap: 8px;
  }
</style>
