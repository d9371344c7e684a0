<script lang="ts">
  import type { Snippet } from "svelte";
  import Sheet from "../kit/Sheet.svelte";
  import type { TournamentPage } from "../wire";
  import { t } from "../words/words.svelte";
  import type { Weighty } from "./Confirm.svelte";

  interface Props {
    page: TournamentPage;
    onask: (action: Weighty) => void;
    onchange: () => void;
    onclose: () => void;
    children: Snippet;
  }

  let { page, onask, onchange, onclose, children }: Props = $props();
</script>

<Sheet title={t("app-menu")} {onclose}>
  {@render children()}
  {#if page.you_host && page.status === "open"}
    <button class="button" onclick={onchange}>{t("app-tournament-change")}</button>
  {/if}
  {#if page.your_entry}
    <button class="button danger" onclick={() => onask("leave")}>{t("app-tournament-leave")}</button>
  {/if}
  {#if page.you_host}
    <button class="button danger" onclick={() => onask("stop")}>{t("app-tournament-stop")}</button>
  {/if}
</Sheet>
