<!-- A person's finished tournaments, each of which leads to its standings. With none it shows nothing. -->
<script lang="ts">
  import { openTournament } from "../platform/route.svelte";
  import { t } from "../words/words.svelte";
  import { requests } from "./requests";
  import { startTime } from "./start-time";
</script>

{#await requests.finished() then { tournaments }}
  {#if tournaments.length}
    <section class="panel stack" style:gap="6px" aria-label={t("app-tournament-finished")}>
      <h2>{t("app-tournament-finished")}</h2>
      {#each tournaments as { code, game, ended_at, people, place } (code)}
        <div class="buttons">
          <div class="stack" style:gap="0" style:align-content="center">
            <b>{t(`${game}-name`)}</b>
            <p class="muted">
              {startTime(ended_at)}
              {#if place}· {t("app-tournament-place", { place, of: people })}{/if}
            </p>
          </div>
          <button class="button" style:flex="none" onclick={() => openTournament(code)}>
            {t("app-standings")}
          </button>
        </div>
      {/each}
    </section>
  {/if}
{:catch}
  <p class="muted">{t("app-tournament-finished")}: {t("app-offline-text")}</p>
{/await}
