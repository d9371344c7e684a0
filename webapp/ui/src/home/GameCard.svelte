<script lang="ts">
  import DailyButton from "../daily/DailyButton.svelte";
  import IconButton from "../kit/IconButton.svelte";
  import Lazy from "../kit/Lazy.svelte";
  import PlayNow from "../ladder/PlayNow.svelte";
  import { hasRuleSets, nextTerms, peopleWaiting } from "../lobby/terms";
  import { account, chooseRules, isNewTo } from "../platform/account.svelte";
  import { openTutorial } from "../platform/route.svelte";
  import type { GameOffer } from "../wire";
  import { t } from "../words/words.svelte";
  import FindPlayers from "./FindPlayers.svelte";
  import GameCover from "./GameCover.svelte";
  import RuleSwitch from "./RuleSwitch.svelte";
  import { hasScreen } from "./screens";
  import { startAsChosen, starting } from "./starting.svelte";

  let { offer }: { offer: GameOffer } = $props();

  const game = $derived(offer.id);
  const terms = $derived(nextTerms(offer));
  const party = $derived(account.home?.last_party);
  let open = $state<"rules" | "rivals" | "friends" | null>(null);
  const onclose = () => (open = null);
</script>

<section class="panel" aria-label={t(`${game}-name`)} data-game={game} data-mood={game}>
  <GameCover {game} />
  <div class="ways stack">
    <div class="rules">
      {#if hasRuleSets(offer)}
        <RuleSwitch {offer} {terms} onchange={(change) => chooseRules(game, change)} />
      {/if}
      <IconButton
        icon="rules"
        label={t("app-rules")}
        text={terms.rule_set === "custom" ? t("rule-set-custom") : undefined}
        onclick={() => (open = "rules")}
      />
    </div>
    <p class="muted">{t(`${game}-pitch`)}</p>
    <PlayNow {offer} />
    {#if offer.daily}<DailyButton daily={offer.daily} />{/if}
    <div class="buttons">
      {#if party && hasScreen(party.game)}
        <div class="again">
          <Lazy load={() => import("../friends/PlayAgain.svelte")} props={{ party }} words={["friends"]} />
        </div>
      {:else}
        <button class="button" disabled={starting.busy} onclick={() => startAsChosen(game)}>
          {t("app-play-with-friends")}
        </button>
      {/if}
      <button class="button" data-rivals onclick={() => (open = "rivals")}>{t("app-rivals")}</button>
    </div>
    {#if peopleWaiting(offer)}<FindPlayers {offer} />{/if}
    {#if isNewTo(game)}
      <button class="learn" onclick={() => openTutorial(terms)}>
        {t("app-learn-offer")} <u>{t("app-learn")}</u>
      </button>
    {/if}
  </div>
  {#if open === "rules"}
    <Lazy load={() => import("./NextTable.svelte")} props={{ offer, onclose }} ongiveup={onclose} />
  {:else if open === "rivals"}
    <Lazy
      load={() => import("./Rivals.svelte")}
      props={{ offer, onclose, onfriends: () => (open = "friends") }}
      words={["ladder", "friends"]}
      ongiveup={onclose}
    />
  {:else if open === "friends"}
    <Lazy
      load={() => import("../friends/FriendsSheet.svelte")}
      props={{ offer, onclose }}
      words={["friends", "people"]}
      ongiveup={onclose}
    />
  {/if}
</section>

<style>
  section {
    --cover: clamp(112px, 100vh - 440px, min(56vw, 260px));
    padding: 0;
    overflow: hidden;
  }
  .ways {
    gap: clamp(6px, 1.2vh, 10px);
    padding: 0 12px 12px;
  }
  .rules {
    display: flex;
    flex-wrap: wrap;
    justify-content: end;
    gap: 4px;
    margin-top: -22px;
  }
  .rules > :global(.buttons) {
    flex: auto;
  }
  .ways > .buttons button {
    min-height: clamp(44px, 6.5vh, 54px);
    font-size: 0.875rem;
  }
  .again {
    display: grid;
    flex-grow: 2;
  }
  .learn {
    min-height: var(--touch);
    margin: -4px 0 -10px;
    font-size: 0.875rem;
    line-height: 1.15;
  }
  u {
    font-weight: 700;
  }
  @media (orientation: landscape) and (max-height: 520px) {
    :global(:root:not([data-large-text])) section {
      --cover: auto;
      display: grid;
      grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
    }
    :global(:root:not([data-large-text])) .rules {
      margin-top: 10px;
    }
  }
</style>
