<!-- Shares a day's result as a few lines. The result's picture would give the deal away. -->
<script lang="ts">
  import Copyable from "../kit/Copyable.svelte";
  import Icon from "../kit/Icon.svelte";
  import Sheet from "../kit/Sheet.svelte";
  import { attempt } from "../platform/account.svelte";
  import { api } from "../platform/api";
  import { share } from "../platform/bridge";
  import type { Daily } from "../wire";
  import { t } from "../words/words.svelte";

  let { game, day }: { game: string; day: string } = $props();

  let daily = $state.raw<Daily | null>(null);
  const open = () => attempt(async () => (daily = await api.daily(game, day)));
</script>

<button class="button primary" onclick={open}><Icon name="share" />{t("app-share")}</button>

{#if daily}
  {const lines = $derived(daily.share ?? "")}
  {const link = $derived(daily.link)}
  <Sheet title={t("app-share")} onclose={() => (daily = null)}>
    <div style:white-space="pre-line">
      <Copyable text={`${lines}\n${link}`} label={t("app-daily-result")} />
    </div>
    <p class="muted">{t("app-daily-no-spoilers")}</p>
    <button class="button primary" onclick={() => share(link, lines)}>{t("app-daily-to-chat")}</button>
  </Sheet>
{/if}
