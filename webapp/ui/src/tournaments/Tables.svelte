<!-- The tables of the latest round: one's own first, and then those that are still being played. -->
<script lang="ts">
  import { openTable } from "../platform/route.svelte";
  import type { TournamentPage, TournamentTable } from "../wire";
  import { isolate, t } from "../words/words.svelte";

  const SHOWN_AT_FIRST = 3;

  let { page }: { page: TournamentPage } = $props();

  const rank = ({ code, status }: TournamentTable) =>
    code === page.your_table ? 0 : status === "playing" ? 1 : 2;
  const tables = $derived(
    page.tables
      .map((table, index) => ({ ...table, number: index + 1 }))
      .sort((one, other) => rank(one) - rank(other)),
  );
  let showsAll = $state(false);
</script>

<section class="panel stack" style:gap="6px" data-tables>
  <h2>{t("app-tournament-tables", { round: page.round })}</h2>
  {#each showsAll ? tables : tables.slice(0, SHOWN_AT_FIRST) as { code, status, names, number } (code)}
    {const isOwn = $derived(code === page.your_table)}
    <div class="buttons">
      <div class="stack" style:gap="0" style:align-content="center">
        <b>{isOwn ? t("app-tournament-your-table") : t("app-tournament-table", { number })}</b>
        <p class="muted one-line">{names.map(isolate).join(", ")}</p>
      </div>
      <button class="button" style:flex="none" onclick={() => openTable(code)}>
        {t(status !== "playing" ? "app-tournament-result" : isOwn ? "app-tournament-play" : "app-watch")}
      </button>
    </div>
  {/each}
  {#if !showsAll && tables.length > SHOWN_AT_FIRST}
    <button class="button" onclick={() => (showsAll = true)}>
      {t("app-tournament-all-tables", { count: tables.length })}
    </button>
  {/if}
</section>
