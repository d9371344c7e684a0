<!-- What a tournament is waiting for, or how it ended. -->
<script lang="ts">
  import Countdown from "../table/Countdown.svelte";
  import type { Clock } from "../table/ticker.svelte";
  import type { TournamentPage } from "../wire";
  import { isolate, t } from "../words/words.svelte";
  import { startTime } from "./start-time";

  const DAY_MS = 24 * 3600_000;

  let { page, clock }: { page: TournamentPage; clock: Clock } = $props();

  const { status, starts_at, next_round_at, people_needed, champions, closed_because } = $derived(page);
  const playing = $derived(page.tables.filter((table) => table.status === "playing").length);
</script>

<div style:overflow-wrap="anywhere" data-progress>
  {#if status === "open"}
    {#if starts_at}
      <p>
        {t("app-tournament-starts-at", { time: startTime(starts_at) })}
        {#if starts_at - page.now < DAY_MS}<Countdown {clock} until={starts_at} />{/if}
      </p>
    {/if}
    {#if people_needed}<p>{t("app-tournament-needed", { count: people_needed })}</p>{/if}
    {#if people_needed && page.weekly}<p>{t("app-tournament-weekly-few")}</p>{/if}
  {:else if page.weekly && closed_because === "too_few"}
    {t("app-tournament-weekly-too-few")}
  {:else if closed_because}
    {t(`app-tournament-closed-${closed_because}`)}
  {:else if champions.length}
    {t("app-tournament-champion", { count: champions.length, names: champions.map(isolate).join(", ") })}
  {:else if status === "over"}
    {t("app-tournament-no-champion")}
  {:else if next_round_at}
    {t("app-tournament-next-round", { round: page.round + 1 })}
    <Countdown {clock} until={next_round_at} />
    {#if people_needed}<p>{t("app-tournament-may-end")}</p>{/if}
  {:else if playing}
    {t("app-tournament-tables-left", { count: playing })}
  {/if}
</div>
