<!-- In a lobby: whom I have called, and who has come. -->
<script lang="ts">
  import Icon from "../kit/Icon.svelte";
  import type { Table } from "../table/table.svelte";
  import type { GuestRow } from "../wire";
  import { t } from "../words/words.svelte";
  import { fetchGuests } from "./requests";

  /** A rematch calls the absent a little later, and no snapshot tells of that. */
  const REFRESH_MS = 10_000;

  let { table }: { table: Table } = $props();

  let guests = $state.raw<GuestRow[]>([]);
  const version = $derived(table.snapshot.version);

  $effect(() => {
    const askedAt = version;
    const refresh = async () => {
      const found = await fetchGuests(table.code).catch(() => null);
      if (found && askedAt === version) guests = found;
    };
    void refresh();
    const timer = setInterval(() => document.hidden || refresh(), REFRESH_MS);
    return () => clearInterval(timer);
  });
</script>

{#if guests.length}
  <section class="panel" data-invited aria-label={t("app-friends-invited")}>
    <h2>{t("app-friends-invited")}</h2>
    <ul>
      {#each guests as { name, has_come } (name)}
        <li>
          <Icon name={has_come ? "check" : "clock"} />
          <bdi>{name}</bdi>
          <span class="muted">{t(has_come ? "app-friends-has-come" : "app-friends-awaited")}</span>
        </li>
      {/each}
    </ul>
    {#if guests.some(({ has_come }) => !has_come)}<p class="muted">{t("app-friends-send-link")}</p>{/if}
  </section>
{/if}

<style>
  li {
    --icon: 16px;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 6px;
    padding-block: 3px;
  }
  bdi {
    overflow-wrap: anywhere;
  }
  span {
    margin-left: auto;
  }
</style>
