<!-- A person's groups, each with their place in its season. Somebody who plays in none sees nothing. -->
<script lang="ts">
  import { onMount } from "svelte";
  import Icon from "../kit/Icon.svelte";
  import { api } from "../platform/api";
  import { profileVisit as visit } from "../people/visit.svelte";
  import type { GroupSeasons } from "../wire";
  import { t } from "../words/words.svelte";
  import GroupSheet from "./GroupSheet.svelte";

  let failed = $state(false);
  let loading = $state(false);
  let opened = $state.raw<GroupSeasons | null>(null);
  const page = $derived(visit.seasons);

  async function load() {
    loading = true;
    const loaded = await api.seasons().catch(() => null);
    if (loaded && visit.isOpen) visit.seasons = loaded;
    failed = !loaded;
    loading = false;
  }

  const ownPlaces = (group: GroupSeasons) =>
    group.tables.flatMap(({ game, rows, people }) => {
      const own = rows.find((row) => row.you);
      return game && own
        ? [`${t(`${game}-name`)}: ${t("app-seasons-own", { place: own.place, of: people })}`]
        : [];
    });

  onMount(() => {
    if (!page) void load();
  });
</script>

{#if failed || page?.incomplete || page?.groups.length}
  <section class="panel" aria-label={t("app-seasons")}>
    <h2>{t("app-seasons")}</h2>
    {#each page?.groups ?? [] as group (group)}
      <button class="group" onclick={() => (opened = group)}>
        <span>
          <b class="one-line"><bdi>{group.title}</bdi></b>
          {#each ownPlaces(group) as line (line)}
            <span class="muted">{line}</span>
          {:else}
            <span class="muted">{t("app-seasons-unplaced")}</span>
          {/each}
        </span>
        <Icon name="next" />
      </button>
    {/each}
    {#if failed || page?.incomplete}
      <div class="stack">
        <p class="muted" role="status">{t("app-seasons-failed")}</p>
        <button class="button" disabled={loading} onclick={load}>{t("app-retry")}</button>
      </div>
    {/if}
  </section>
{/if}
{#if page && opened}<GroupSheet {page} group={opened} onclose={() => (opened = null)} />{/if}

<style>
  .group {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 8px;
    width: 100%;
    min-height: 54px;
    padding-block: 6px;
    text-align: start;
  }
  .group + .group {
    border-top: 1px solid var(--sunken);
  }
  .group > span {
    display: grid;
  }
</style>
