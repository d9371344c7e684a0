<!-- Fetches a finished game and its board, and says what is in the way of showing it. -->
<script lang="ts">
  import { onMount, untrack } from "svelte";
  import { loadGame } from "../games/game";
  import Notice from "../kit/Notice.svelte";
  import { api, ApiError } from "../platform/api";
  import { onBack } from "../platform/bridge";
  import { closeReplay, goHome, openTable } from "../platform/route.svelte";
  import Forbidden from "../table/Forbidden.svelte";
  import { t } from "../words/words.svelte";
  import Theatre from "./Theatre.svelte";

  const props: { code: string } = $props();
  const code = untrack(() => props.code);

  async function load() {
    const replay = await api.replay(code);
    return { replay, game: await loadGame(replay.end.game) };
  }

  onMount(() => onBack(closeReplay));
</script>

{#snippet home()}
  <button class="button" onclick={goHome}>{t("app-home")}</button>
{/snippet}

{#await load()}
  <Notice title={t("app-replay-opening")} busy />
{:then { replay, game }}
  <Theatre {code} {replay} {game} />
{:catch error}
  {#if error instanceof ApiError && error.status === 404}
    <Notice title={t("app-replay-missing-title")} text={t("app-replay-missing-text")}>
      {@render home()}
    </Notice>
  {:else if error instanceof ApiError && error.status === 403}
    <Forbidden {code} />
  {:else if error instanceof ApiError && error.status === 409}
    <Notice title={t("app-replay-early-title")} text={t("app-replay-early-text")}>
      <button class="button primary" onclick={() => openTable(code)}>{t("app-replay-to-table")}</button>
      {@render home()}
    </Notice>
  {:else}
    <Notice title={t("app-offline-title")} text={t("app-offline-text")}>
      <button class="button primary" onclick={() => location.reload()}>{t("app-retry")}</button>
      {@render home()}
    </Notice>
  {/if}
{/await}
