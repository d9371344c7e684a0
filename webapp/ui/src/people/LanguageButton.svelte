<script lang="ts">
  import IconButton from "../kit/IconButton.svelte";
  import Sheet from "../kit/Sheet.svelte";
  import { chooseLanguage } from "../platform/account.svelte";
  import { LANGUAGES } from "../words/languages";
  import { type Language, language, t } from "../words/words.svelte";

  /** `onchosen` is for what the server has worded. */
  let { onchosen }: { onchosen: () => void } = $props();

  let choosing = $state(false);

  async function choose(code: Language) {
    choosing = false;
    await chooseLanguage(code);
    onchosen();
  }
</script>

<IconButton
  icon="globe"
  label={t("app-language")}
  text={t("language-name")}
  onclick={() => (choosing = true)}
/>
{#if choosing}
  <Sheet title={t("app-language")} onclose={() => (choosing = false)}>
    {#each LANGUAGES as { code, name } (code)}
      <button class="option" lang={code} aria-pressed={code === language()} onclick={() => choose(code)}>
        {name}
      </button>
    {/each}
  </Sheet>
{/if}
