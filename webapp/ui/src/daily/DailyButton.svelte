<script lang="ts">
  import WayIn from "../home/WayIn.svelte";
  import Icon from "../kit/Icon.svelte";
  import { openDaily, openTable } from "../platform/route.svelte";
  import type { Daily } from "../wire";
  import { t } from "../words/words.svelte";

  let { daily }: { daily: Daily } = $props();

  const { game, day, status, streak, place, of, code } = $derived(daily);
  const state = $derived.by(() => {
    if (status === "new" && streak) return t("app-daily-keep-streak", { streak });
    return place === null ? t(`app-daily-${status}`) : t("app-daily-place", { place, of });
  });
</script>

<WayIn
  title={t("app-daily")}
  {state}
  onclick={() => (status === "playing" ? openTable(code) : openDaily(game))}
>
  {#if status === "new"}
    {Number(day.slice(-2))}
  {:else}
    <Icon name={status === "over" ? "check" : "play"} filled={status === "playing"} />
  {/if}
</WayIn>
