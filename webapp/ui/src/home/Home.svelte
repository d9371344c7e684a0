<script lang="ts">
  import { onMount } from "svelte";
  import Icon from "../kit/Icon.svelte";
  import Sheet from "../kit/Sheet.svelte";
  import { chooseLanguage, refreshHome } from "../platform/account.svelte";
  import { onReturn } from "../platform/bridge";
  import type { Home } from "../wire";
  import { type Language, language, LANGUAGES, t } from "../words/words.svelte";
  import GameCard from "./GameCard.svelte";
  import RunningTables from "./RunningTables.svelte";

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

<main class="screen" data-screen="home">
  <div class="scrolls stack">
    <header>
      <h1>{t("product-name")}</h1>
      <button class="button plain" onclick={() => (choosingLanguage = true)}>
        <Icon name="globe" label={t("app-language")} />
        {t("language-name")}
      </button>
    </header>
    {#if home.tables.length}<RunningTables tables={home.tables} />{/if}
    {#each home.games as offer (offer.id)}<GameCard {offer} />{/each}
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
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    margin: 0 -4px -6px 4px;
  }
</style>
