<script lang="ts">
  import Icon from "../kit/Icon.svelte";
  import { t } from "../words/words.svelte";
  import { type Clock, ticker } from "./ticker.svelte";

  const URGENT_SECONDS = 10;

  let { clock, until, mine = false }: { clock: Clock; until: number; mine?: boolean } = $props();

  const time = ticker(() => clock);
  const seconds = $derived(Math.max(0, Math.ceil((until - time.now) / 1000)));
  const text = $derived(
    seconds > 3600
      ? t("pace-hours", { count: Math.round(seconds / 3600) })
      : `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`,
  );
</script>

<span role="timer" class={{ urgent: mine && seconds <= URGENT_SECONDS }}>
  <Icon name="clock" label={t("app-time-left")} />{text}
</span>

<style>
  span {
    display: inline-flex;
    flex: none;
    align-items: center;
    gap: 4px;
    padding: 0 4px;
    font-size: 0.8125rem;
    border-radius: 99px;
    color: var(--text);
    font-weight: 600;
    line-height: 1.2;
  }
  .urgent {
    background: var(--danger);
    color: var(--danger-soft);
  }
</style>
