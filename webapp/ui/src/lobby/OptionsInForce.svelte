<!-- A table's rules and pace, for those who cannot change them. -->
<script lang="ts">
  import { account, offerOf } from "../platform/account.svelte";
  import type { Table } from "../table/table.svelte";
  import { duration, t } from "../words/words.svelte";
  import { extrasOf, hasRuleSets, type Options } from "./terms";

  let { table }: { table: Table } = $props();

  const { game, status, players, rule_set, quick_hunts, leader, turn_seconds } = $derived(table.snapshot);
  const options = $derived(table.snapshot.options as Options);
  const offer = $derived(offerOf(game));
  const named = $derived(offer && hasRuleSets(offer) && rule_set !== "custom");
  const singles = $derived(offer && named ? extrasOf(offer, options) : Object.keys(options));
  const leaderSeat = $derived(players.findIndex(({ look }) => look === leader));
  /** At the default pace, a game against computers alone has no clock. */
  const isUntimed = $derived(status !== "lobby" && table.isAlone);
  const pace = $derived(turn_seconds ?? (isUntimed ? null : account.home?.default_pace));
</script>

{#snippet line(name: string, hint: string)}
  <div>
    <b>{name}</b>
    <p class="muted">{hint}</p>
  </div>
{/snippet}

{#if named}
  {@render line(`${t("rule-set-label")}: ${t(`rule-set-${rule_set}`)}`, t(`${game}-rule-set-${rule_set}`))}
{:else if offer && hasRuleSets(offer)}
  <b>{t("rule-set-label")}: {t("rule-set-custom")}</b>
{/if}
{#each singles as option (option)}
  {const id = $derived(`${game}-option-${option}-${options[option]}`)}
  {@render line(t(id), t(`${id}-hint`))}
{/each}
{#if quick_hunts}{@render line(t("quick-hunts"), t("quick-hunts-hint"))}{/if}
{#if status === "lobby" && offer?.oldest_leads}
  {@render line(t("app-leader"), leaderSeat < 0 ? t("leader-by-lot") : table.nameOf(leaderSeat))}
{/if}
{#if table.snapshot.latecomers === false && !table.isHost}<b>
    {t("refusal-wrong_status-no_latecomers")}
  </b>{/if}
{#if pace}<b>{t("app-pace")}: {duration(pace)}</b>{/if}
