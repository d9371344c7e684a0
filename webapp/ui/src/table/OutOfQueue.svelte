<!-- The server ends a search when the app is closed or hidden, so that nobody is dealt in unawares. -->
<script lang="ts">
  import { findPlayers, starting } from "../home/starting.svelte";
  import Notice from "../kit/Notice.svelte";
  import { goHome, route } from "../platform/route.svelte";
  import { t } from "../words/words.svelte";
  import type { Search } from "./queue";

  interface Props {
    search: Search;
    /** The new search has led to the same table. */
    onreturn: () => void;
  }

  let { search, onreturn }: Props = $props();

  async function searchAgain() {
    const { code, game } = search;
    await findPlayers(game);
    if (route.table === code) onreturn();
  }
</script>

<Notice title={t("app-search-ended-title")} text={t("app-search-ended-text")}>
  <button class="button primary" disabled={starting.busy} onclick={searchAgain}>
    {t("app-find-players")}
  </button>
  <button class="button" onclick={goHome}>{t("app-home")}</button>
</Notice>
