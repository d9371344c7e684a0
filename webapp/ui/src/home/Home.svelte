<script lang="ts">
  import { onMount } from "svelte";
  import IconButton from "../kit/IconButton.svelte";
  import Sheet from "../kit/Sheet.svelte";
  import { chooseLanguage, refreshHome } from "../platform/account.svelte";
  import { onReturn } from "../platform/bridge";
  import type { Home } from "../wire";
  import { type Language, language, LANGUAGES, t } from "../words/words.svelte";
  import GameCard from "./GameCard.svelte";
  import RunningTables from "./RunningTables.svelte";
  import Wordmark from "./Wordmark.svelte";

  const REFRESH_MS = 10_000;

  let { home }: { home: Home } = $props();
  let choosingLanguage = $state(false);

  onMount(() => onReturn(refreshHome));
  onMount(() => {
    const timer = setInterval(() => document.hidden || refreshHome(), REFRESH_MS);
    return () => clearInterval(timer);
  });

  function choose(code: Language) {
    choosingLanguage = false;
    void chooseLanguage(code);
  }
</script>

<main class="screen sky" data-screen="home">
  <div class="scrolls stack">
    <header>
      <Wordmark />
      <IconButton
        icon="globe"
        label="{t('app-language')}: {t('language-name')}"
        onclick={() => (choosingLanguage = true)}
      />
    </header>
    {#if home.tables.length}<RunningTables tables={home.tables} />{/if}
    <div class="games">
      {#each home.games as offer (offer.id)}<GameCard {offer} />{/each}
    </div>
  </div>
</main>

{#if choosingLanguage}
  <Sheet title={t("app-language")} onclose={() => (choosingLanguage = false)}>
    {#each Object.entries(LANGUAGES) as [code, { name }] (code)}
      <button
        class="option"
        lang={code}
        aria-pressed={code === language()}
        onclick={() => choose(code as Language)}
      >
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
    justify-content: space-between;
    margin: 4px -4px -4px 0;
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
