<!-- For somebody whom a link has brought to a game that they do not know: who asks, to what, and how to learn it. -->
<script lang="ts">
  import GameThumb from "../home/GameThumb.svelte";
  import Icon from "../kit/Icon.svelte";
  import { openTutorial } from "../platform/route.svelte";
  import type { Table } from "../table/table.svelte";
  import { t } from "../words/words.svelte";

  let { table }: { table: Table } = $props();

  const { game, host, you } = $derived(table.snapshot);
</script>

<section class="panel stack" style:gap="6px" data-welcome>
  <div>
    <GameThumb {game} />
    <b>
      {host === null || host === you ? t("app-welcome") : t("app-welcome-by", { name: table.nameOf(host) })}
    </b>
  </div>
  <p>{t(`${game}-pitch`)}</p>
  <button class={["button", { primary: table.me }]} onclick={() => openTutorial(table.snapshot)}>
    <Icon name="learn" />{t(table.me ? "app-welcome-learn" : "app-welcome-learn-first")}
  </button>
  {#if table.me && !table.isHost}<p class="muted">{t("app-welcome-kept")}</p>{/if}
</section>

<style>
  div {
    --thumb: 64px;
    display: flex;
    align-items: center;
    gap: 8px;
    overflow-wrap: anywhere;
  }
</style>
