<!-- A tournament's live screen, from the sign-up to the champion. -->
<script lang="ts">
  import GameThumb from "../home/GameThumb.svelte";
  import { keepFocus } from "../kit/focus";
  import Icon from "../kit/Icon.svelte";
  import IconButton from "../kit/IconButton.svelte";
  import Invite from "../lobby/Invite.svelte";
  import { account, knowsNothingOf, letBotWrite, offerToWrite } from "../platform/account.svelte";
  import { followMood } from "../platform/bridge";
  import { goHome, openTutorial } from "../platform/route.svelte";
  import RulesButton from "../teach/RulesButton.svelte";
  import type { TournamentPage } from "../wire";
  import { duration, isolate, t } from "../words/words.svelte";
  import { liveTableOf } from "./calling";
  import Champion from "./Champion.svelte";
  import Confirm, { type Weighty } from "./Confirm.svelte";
  import NewTournament from "./NewTournament.svelte";
  import NextStep from "./NextStep.svelte";
  import Progress from "./Progress.svelte";
  import { requests } from "./requests";
  import Standings from "./Standings.svelte";
  import Tables from "./Tables.svelte";
  import { isLive, type Tournament } from "./tournament.svelte";
  import TournamentMenu from "./TournamentMenu.svelte";

  let { tournament, page }: { tournament: Tournament; page: TournamentPage } = $props();

  const { game, rule_set, status, round, rounds, host } = $derived(page);
  const isIn = $derived(isLive(page) && page.your_entry === "entered");
  const learn = $derived(liveTableOf(page) ? undefined : () => openTutorial(page));
  const headline = $derived(
    status === "playing" && round
      ? t("app-tournament-round", { round, rounds })
      : t(
          isLive(page)
            ? "app-tournament-open"
            : page.closed_because === "one_table"
              ? "app-tournament-one-table"
              : "app-tournament-over",
        ),
  );
  let open = $state<Weighty | "menu" | "change" | null>(null);
  const onclose = () => (open = null);
  const onask = (action: Weighty) => (open = action);

  $effect(() => {
    if (isIn) offerToWrite();
  });
</script>

{#snippet invite()}
  <Invite
    text={t("app-tournament-invite", { game: t(`${game}-name`) })}
    getLink={async () => page.link}
    getQr={() => requests.qr(page.code)}
  />
{/snippet}

<main class="screen" data-screen="tournament" data-mood={game} {@attach followMood} {@attach keepFocus}>
  <header class="column">
    <IconButton icon="back" label={t("app-back")} onclick={goHome} />
    <h1>{t(page.weekly ? "app-tournament-weekly" : "app-tournament")}</h1>
    <RulesButton terms={page} onlearn={learn} />
    {#if isLive(page) && (page.you_host || page.your_entry || (status === "playing" && page.takes_entries))}
      <IconButton icon="menu" label={t("app-menu")} onclick={() => (open = "menu")} />
    {/if}
  </header>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
  <div class="scrolls" tabindex="0">
    <div class="stack">
      <section class="panel stack" style:gap="6px">
        {#if page.champions.length}
          <Champion {page} clock={tournament} />
        {:else}
          <h2 tabindex="-1" data-prompt aria-live="polite">{headline}</h2>
          <Progress {page} clock={tournament} />
        {/if}
        <div class="terms">
          <GameThumb {game} />
          <div>
            <b>{t(`${game}-name`)} · {t(`rule-set-${rule_set}`)}</b>
            <p class="muted">{t("app-tournament-terms", { rounds, pace: duration(page.turn_seconds) })}</p>
            {#if host}<p class="muted one-line">{t("app-tournament-host", { name: isolate(host) })}</p>{/if}
          </div>
        </div>
        {#if page.takes_entries && !page.your_entry}<p>{t(`${game}-pitch`)}</p>
          <p class="muted">{t(page.weekly ? "app-tournament-weekly-about" : "app-tournament-about")}</p>{/if}
        {#if isIn && learn && knowsNothingOf(game)}
          <button class={["button", { primary: !page.you_host }]} onclick={learn}>
            <Icon name="learn" />{t("app-welcome-learn")}
          </button>
        {/if}
      </section>
      {#if isIn && account.unreachable}
        <button class="button" onclick={letBotWrite}>{t("app-let-bot-write")}</button>
      {/if}
      {#if status === "open" && (isIn || page.you_host)}{@render invite()}{/if}
      {#if status === "playing" && round}<Tables {page} />{/if}
    </div>
    <Standings {page} />
    {#if status === "over"}<Tables {page} />{/if}
  </div>
  <NextStep {tournament} {page} {onask} />
</main>

{#if open === "menu"}
  <TournamentMenu {page} {onask} onchange={() => (open = "change")} {onclose}>
    {#if status === "playing" && page.takes_entries}{@render invite()}{/if}
  </TournamentMenu>
{:else if open === "change"}
  <NewTournament like={page} changing={tournament} {onclose} />
{:else if open}
  <Confirm {tournament} {page} action={open} {onclose} />
{/if}

<style>
  header,
  .terms {
    display: flex;
    align-items: center;
  }
  .terms {
    gap: 8px;
  }
  h1,
  .terms div {
    flex: 1;
    min-width: 0;
  }
  :global([data-large-text]) .terms > :global(.thumb) {
    display: none;
  }
</style>
