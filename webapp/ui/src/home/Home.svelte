<script lang="ts">
  import { onMount } from "svelte";
  import IconButton from "../kit/IconButton.svelte";
  import Lazy from "../kit/Lazy.svelte";
  import { sound } from "../kit/sound.svelte";
  import { deservesShortcut } from "../offers/shortcut";
  import { account, refreshHome } from "../platform/account.svelte";
  import { onReturn } from "../platform/bridge";
  import { recall, remember } from "../platform/storage";
  import { profileVisit } from "../people/visit.svelte";
  import type { Home } from "../wire";
  import { t } from "../words/words.svelte";
  import GameCard from "./GameCard.svelte";
  import GameTabs from "./GameTabs.svelte";
  import ProfileButton from "./ProfileButton.svelte";
  import RunningTables from "./RunningTables.svelte";
  import { hasScreen } from "./screens";
  import Wordmark from "./Wordmark.svelte";

  const REFRESH_MS = 10_000;
  const loadProfile = () => import("../people/Profile.svelte");

  let { home }: { home: Home } = $props();
  const games = $derived(home.games.filter(({ id }) => hasScreen(id)));
  const tables = $derived(home.tables.filter(({ game }) => hasScreen(game)));
  const tournaments = $derived(home.tournaments?.filter(({ game }) => hasScreen(game)) ?? []);
  let chosen = $state(recall<string>("game"));
  const offer = $derived(games.find(({ id }) => id === chosen) ?? games[0]);
  /** Its button takes the focus back afterwards. */
  let hasOpenedProfile = $state(false);
  let offersShortcut = $state(false);

  onMount(async () => {
    offersShortcut = await deservesShortcut(home);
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

  function choose(game: string) {
    chosen = game;
    remember("game", game);
  }
</script>

{#if profileVisit.isOpen || account.erased}
  <Lazy
    load={loadProfile}
    props={{ name: home.name }}
    words={["people", "privacy", "seasons", "friends"]}
    ongiveup={profileVisit.close}
  />
{:else}
  <main class="screen sky" data-screen="home">
    <div class="scrolls stack">
      <header>
        <Wordmark />
        <IconButton
          icon={sound.on ? "sound" : "silence"}
          label={`${t("app-sound")}: ${t(sound.on ? "app-on" : "app-off")}`}
          onclick={() => sound.toggle()}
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
      <GameTabs {games} chosen={offer.id} onchoose={choose} />
      {#key offer.id}<GameCard {offer} />{/key}
    </div>
  </main>
{/if}

<style>
  header {
    display: flex;
    align-items: center;
    gap: 2px;
    margin: 4px 0 -4px;
  }
  header > :global(h1) {
    margin-right: auto;
  }
  @media (min-width: 720px) and (min-height: 700px) {
    header {
      margin: 3vh 0 4px;
    }
  }
</style>
