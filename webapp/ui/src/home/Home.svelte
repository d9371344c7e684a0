<script lang="ts">
  import { onMount } from "svelte";
  import IconButton from "../kit/IconButton.svelte";
  import Lazy from "../kit/Lazy.svelte";
  import Sheet from "../kit/Sheet.svelte";
  import { account, chooseLanguage, refreshHome, wasOffered } from "../platform/account.svelte";
  import { lacksShortcut, launch, onReturn } from "../platform/bridge";
  import { profileVisit } from "../profile/visit.svelte";
  import type { Home } from "../wire";
  import { LANGUAGES } from "../words/languages";
  import { type Language, language, t } from "../words/words.svelte";
  import GameCard from "./GameCard.svelte";
  import ProfileButton from "./ProfileButton.svelte";
  import RunningTables from "./RunningTables.svelte";
  import { hasScreen } from "./screens";
  import Wordmark from "./Wordmark.svelte";

  const REFRESH_MS = 10_000;
  const loadProfile = () => import("../profile/Profile.svelte");

  let { home }: { home: Home } = $props();
  const games = $derived(home.games.filter(({ id }) => hasScreen(id)));
  const tables = $derived(home.tables.filter(({ game }) => hasScreen(game)));
  const tournaments = $derived(home.tournaments?.filter(({ game }) => hasScreen(game)) ?? []);
  let choosingLanguage = $state(false);
  /** Its button takes the focus back afterwards. */
  let hasOpenedProfile = $state(false);
  let offersShortcut = $state(false);

  onMount(async () => {
    const hasComeBack = (home.last_played ?? Infinity) < launch.at;
    offersShortcut = hasComeBack && !wasOffered("home_screen") && (await lacksShortcut());
  });
  onMount(() => onReturn(refreshHome));
  onMount(() => {
    const timer = setInterval(() => document.hidden || refreshHome(), REFRESH_MS);
    return () => clearInterval(timer);
  });

  function openProfile() {
    hasOpenedProfile = true;
    offersShortcut = false;
    profileVisit.open();
  }

  function choose(code: Language) {
    choosingLanguage = false;
    void chooseLanguage(code);
  }
</script>

{#if profileVisit.isOpen || account.erased}
  <Lazy load={loadProfile} props={{ name: home.name }} words={["profile"]} ongiveup={profileVisit.close} />
{:else}
  <main class="screen sky" data-screen="home">
    <div class="scrolls stack">
      <header>
        <Wordmark />
        <IconButton
          icon="globe"
          label="{t('app-language')}: {t('language-name')}"
          onclick={() => (choosingLanguage = true)}
        />
        <ProfileButton onclick={openProfile} focused={hasOpenedProfile} />
      </header>
      {#if offersShortcut}
        <Lazy
          load={() => import("../offers/ShortcutOffer.svelte")}
          props={{}}
          words={["offers"]}
          ongiveup={() => (offersShortcut = false)}
        />
      {/if}
      {#if tables.length || tournaments.length}<RunningTables {tables} {tournaments} />{/if}
      <div class="games">
        {#each games as offer (offer.id)}<GameCard {offer} />{/each}
      </div>
    </div>
  </main>
{/if}

{#if choosingLanguage}
  <Sheet title={t("app-language")} onclose={() => (choosingLanguage = false)}>
    {#each LANGUAGES as { code, name } (code)}
      <button class="option" lang={code} aria-pressed={code === language()} onclick={() => choose(code)}>
        {name}
      </button>
    {/each}
  </Sheet>
{/if}

<style>
  main {
    --column: 920px;
  }
  header {
    display: flex;
    align-items: center;
    gap: 2px;
    margin: 4px 0 -4px;
  }
  header > :global(h1) {
    margin-right: auto;
  }
  .games {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 330px), 1fr));
    gap: 14px;
  }
  @media (min-width: 720px) and (min-height: 700px) {
    header {
      margin: 8vh 0 12px;
    }
  }
</style>
