<!-- One group's season in each game, its all-time list and its champions. -->
<script lang="ts">
  import Choice from "../kit/Choice.svelte";
  import Icon from "../kit/Icon.svelte";
  import Sheet from "../kit/Sheet.svelte";
  import { openLink } from "../platform/bridge";
  import type { GroupSeasons, SeasonsPage } from "../wire";
  import { language, t } from "../words/words.svelte";
  import Row from "./Row.svelte";

  let { page, group, onclose }: { page: SeasonsPage; group: GroupSeasons; onclose: () => void } = $props();

  const CHAMPIONS = -1;
  const ownTable = $derived(group.tables.findIndex(({ rows }) => rows.some((row) => row.you)));
  let chosen = $derived(Math.max(0, ownTable));
  const table = $derived(group.tables[chosen]);
  const items = $derived([
    ...group.tables.map(({ game }, value) => ({
      value,
      name: t(game ? `${game}-name` : "app-seasons-all-time"),
    })),
    { value: CHAMPIONS, name: t("app-seasons-champions") },
  ]);

  const locale = $derived(language() ?? "en");
  const withTenths = (score: number) => score.toLocaleString(locale, { minimumFractionDigits: 1 });
  const monthName = (month: string) =>
    `${new Date(month).toLocaleString(locale, { month: "long", timeZone: "UTC" })} ${month.slice(0, 4)}`;
</script>

<div class="sheet">
  <Sheet title={group.title} {onclose}>
    <div class="views">
      <Choice
        label={t("app-seasons-season", { month: monthName(page.month) })}
        {items}
        {chosen}
        onchoose={(value) => (chosen = value)}
      />
    </div>
    <div class="list">
      {#if table}
        <ol>
          {#each table.rows as row (row)}
            {const { name, you, place, score, won, played } = $derived(row)}
            <Row
              {name}
              {you}
              leads={place === 1}
              score={table.game ? withTenths(score) : String(score)}
              note={t("app-seasons-wins", { won, played })}
            >
              {place}
            </Row>
          {/each}
        </ol>
        {#if !table.rows.length}<p>{t("app-seasons-empty")}</p>{/if}
        <p class="muted">{table.game ? page.season_rule : page.all_time_rule}</p>
      {:else if group.champions.length}
        <ol>
          {#each group.champions as champion (champion)}
            {const { name, you, score, game, month } = $derived(champion)}
            <Row {name} {you} leads score={withTenths(score)} note="{t(`${game}-name`)} · {monthName(month)}">
              <Icon name="crown" filled />
            </Row>
          {/each}
        </ol>
      {:else}
        <p>{t("app-seasons-no-champions")}</p>
      {/if}
      {#if group.moderation_link}
        {const link = $derived(group.moderation_link)}
        <p><button class="button" onclick={() => openLink(link)}>{t("app-seasons-moderate")}</button></p>
      {/if}
    </div>
  </Sheet>
</div>

<style>
  .sheet {
    display: contents;
  }
  .sheet :global(h2) {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .views :global(.buttons) {
    display: grid;
    grid-template-columns: 1fr 1fr;
  }
  /* The sheet keeps its height, so that the choices stay under the finger. */
  .list {
    min-height: 100vh;
  }
  p {
    margin-top: 8px;
  }
</style>
