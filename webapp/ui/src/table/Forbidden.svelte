<!-- For somebody who may not see a table. It may be another's deal of the day, so their own is offered. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { hasScreen } from "../home/screens";
  import Notice from "../kit/Notice.svelte";
  import { account } from "../platform/account.svelte";
  import { api, ApiError } from "../platform/api";
  import { goHome, openDaily } from "../platform/route.svelte";
  import { t } from "../words/words.svelte";

  let { code }: { code: string } = $props();

  let why = $state("");
  const unplayed = $derived(
    account.home?.games.filter(({ id, daily }) => hasScreen(id) && daily && daily.status !== "over") ?? [],
  );

  // A socket's refusal has no words.
  onMount(() => {
    api.link(code).catch((error) => (why = error instanceof ApiError ? error.message : ""));
  });
</script>

<Notice title={t("app-forbidden-title")} text={why}>
  {#each unplayed as { id } (id)}
    <button class="button primary" onclick={() => openDaily(id)}>{t("app-daily")} · {t(`${id}-name`)}</button>
  {/each}
  <button class="button" onclick={goHome}>{t("app-home")}</button>
</Notice>
