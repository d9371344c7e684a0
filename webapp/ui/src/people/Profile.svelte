<!-- A person's own page: how they have done, and what we keep about them. -->
<script lang="ts">
  import { onMount } from "svelte";
  import IconButton from "../kit/IconButton.svelte";
  import Lazy from "../kit/Lazy.svelte";
  import { account, explainFailure } from "../platform/account.svelte";
  import { api } from "../platform/api";
  import { onBack } from "../platform/bridge";
  import Seasons from "../seasons/Seasons.svelte";
  import { t } from "../words/words.svelte";
  import Erased from "../privacy/Erased.svelte";
  import GameStatistics from "../results/GameStatistics.svelte";
  import LanguageButton from "./LanguageButton.svelte";
  import OwnData from "../privacy/OwnData.svelte";
  import Placeholder from "./Placeholder.svelte";
  import RecentGames from "../results/RecentGames.svelte";
  import { profileVisit as visit } from "./visit.svelte";

  let { name }: { name: string } = $props();
  let failure = $state("");

  async function load() {
    failure = "";
    try {
      const page = await api.personalPage();
      if (visit.isOpen) visit.page = page;
    } catch (error) {
      failure = explainFailure(error);
    }
  }

  onMount(() => {
    if (!visit.page) void load();
  });
  $effect(() => (account.erased ? undefined : onBack(visit.close)));
</script>

{#if account.erased}
  <Erased />
{:else}
  <main class="screen sky" data-screen="profile" aria-busy={!visit.page && !failure}>
    <header class="column">
      <IconButton icon="back" label={t("app-back")} onclick={visit.close} />
      <div class="one-line">
        <h1 tabindex="-1" {@attach (title) => title.focus()}>{t("app-profile")}</h1>
        <bdi class="muted">{name}</bdi>
      </div>
      <LanguageButton onchosen={load} />
    </header>
    <div
      class="scrolls stack"
      onscroll={(event) => (visit.scrollTop = event.currentTarget.scrollTop)}
      {@attach (list) => list.scrollTo(0, visit.scrollTop)}
    >
      {#if visit.page}
        {const { games, recent, privacy } = $derived(visit.page)}
        {#if games.some(({ played }) => played > 0)}
          {#each games as statistics (statistics.game)}<GameStatistics {statistics} />{/each}
        {:else}
          <Placeholder title={t("app-profile-empty-title")} text={t("app-profile-empty-text")}>
            <button class="button primary" onclick={visit.close}>{t("app-profile-choose-game")}</button>
          </Placeholder>
        {/if}
        <Seasons />
        <Lazy load={() => import("../tournaments/Finished.svelte")} props={{}} words={["tournaments"]} />
        {#if recent.length}<RecentGames games={recent} />{/if}
        <Lazy load={() => import("../strangers/Blocks.svelte")} props={{}} words={["strangers"]} />
        <OwnData {privacy} />
      {:else if failure}
        <Placeholder title={t("app-profile-failed")} text={failure}>
          <button class="button primary" onclick={load}>{t("app-retry")}</button>
        </Placeholder>
      {:else}
        <Placeholder title={t("app-profile-loading")} busy />
      {/if}
    </div>
  </main>
{/if}

<style>
  header {
    display: flex;
    align-items: center;
    gap: 6px;
    padding: 6px 8px 4px;
  }
  header > div {
    flex: 1;
  }
  :global([data-large-text]) header {
    flex-wrap: wrap;
  }
  :global([data-large-text]) header > div {
    flex-basis: 70%;
    overflow-wrap: anywhere;
    white-space: normal;
  }
</style>
