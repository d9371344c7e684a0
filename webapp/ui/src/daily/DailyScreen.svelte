<!-- Today's deal of a game: what it is before the one try is spent, and how it went afterwards. -->
<script lang="ts">
  import { onMount } from "svelte";
  import GameCover from "../home/GameCover.svelte";
  import { hasScreen } from "../home/screens";
  import { playDaily, starting } from "../home/starting.svelte";
  import Icon from "../kit/Icon.svelte";
  import IconButton from "../kit/IconButton.svelte";
  import Notice from "../kit/Notice.svelte";
  import type { Terms } from "../lobby/terms";
  import { knowsNothingOf, offerOf, refreshHome } from "../platform/account.svelte";
  import { onBack, onReturn } from "../platform/bridge";
  import { goHome, openReview, openTable, openTutorial, route } from "../platform/route.svelte";
  import OpenTutorial from "../teach/OpenTutorial.svelte";
  import RulesButton from "../teach/RulesButton.svelte";
  import { t } from "../words/words.svelte";
  import { dayName } from "./days";
  import ShareDaily from "./ShareDaily.svelte";
  import Standing from "./Standing.svelte";

  const FACTS = [
    ["globe", "same"],
    ["warning", "one-try"],
    ["cup", "compare"],
  ] as const;

  let { game }: { game: string } = $props();

  const offer = $derived(hasScreen(game) ? offerOf(game) : undefined);
  const daily = $derived(offer?.daily);
  const terms: Terms = $derived({
    game,
    options: daily?.options ?? {},
    rule_set: daily?.rule_set,
    nearest_rule_set: daily?.rule_set,
    quick_hunts: daily?.quick_hunts,
  });
  const learn = () => openTutorial(terms);

  onMount(() => onBack(goHome));
  onMount(() => onReturn(refreshHome));
</script>

{#if !daily}
  <Notice title={t("app-daily-missing")}>
    <button class="button" onclick={goHome}>{t("app-home")}</button>
  </Notice>
{:else if route.tutorial}
  <OpenTutorial />
{:else}
  {const { day, status, streak, score, code } = $derived(daily)}
  <main class="screen" data-screen="daily" data-mood={game}>
    <header class="buttons column">
      <IconButton icon="back" label={t("app-back")} onclick={goHome} />
      <h1>{t("app-daily")}</h1>
      <RulesButton {terms} onlearn={learn} />
    </header>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
    <div class="scrolls stack" tabindex="0">
      <GameCover {game} />
      <h2 style:font-size="clamp(1rem, 5vw, 1.25rem)">{t(`${game}-name`)} · {dayName(day)}</h2>
      {#if status === "over"}
        {#key day}<Standing {game} {day} />{/key}
      {:else}
        <ul class="panel stack">
          {#each FACTS as [icon, fact] (fact)}
            <li>
              <Icon name={icon} />{t(`app-daily-${fact}`, { rules: t(`rule-set-${daily.rule_set}`) })}
            </li>
          {/each}
          {#if streak}<li><Icon name="flame" />{t("app-daily-keep-streak", { streak })}</li>{/if}
        </ul>
      {/if}
    </div>
    <footer class="stack column">
      {#if status !== "over"}
        {const isNewcomer = $derived(status === "new" && knowsNothingOf(game))}
        {#if isNewcomer}
          <button class="button primary" onclick={learn}><Icon name="learn" />{t("app-learn")}</button>
        {/if}
        <button
          class={["button", { primary: !isNewcomer }]}
          disabled={starting.busy}
          onclick={() => (code ? openTable(code) : playDaily(game))}
        >
          {t(status === "new" ? "app-daily-play" : "app-daily-continue")}
        </button>
      {:else if code && score !== null}
        <div class="buttons">
          <button class="button" onclick={() => openTable(code)}>{t("app-daily-result")}</button>
          <button class="button" onclick={() => openReview(code)}>
            <Icon name="hint" />{t("app-review")}
          </button>
        </div>
        <ShareDaily {game} {day} />
      {:else}
        <button class="button primary" onclick={goHome}>{t("app-home")}</button>
      {/if}
    </footer>
  </main>
{/if}

<style>
  header {
    align-items: center;
    padding: 2px 4px;
  }
  header > :global(button) {
    flex: none;
  }
  .scrolls {
    --cover: clamp(90px, 100vh - 480px, 220px);
  }
  .scrolls > :global(.cover) {
    border-radius: 20px;
  }
  li {
    display: flex;
    gap: 10px;
  }
  footer {
    gap: 8px;
    padding: 6px 12px 10px;
  }
</style>
