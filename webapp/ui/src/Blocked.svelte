<!-- The app cannot be used: says why, and where the person can play instead. -->
<script lang="ts">
  import Notice from "./kit/Notice.svelte";
  import { type Obstacle, signIn } from "./platform/account.svelte";
  import { api } from "./platform/api";
  import { closeApp, openLink } from "./platform/bridge";
  import { route, shownTournament } from "./platform/route.svelte";
  import { t } from "./words/words.svelte";

  let { obstacle }: { obstacle: Obstacle } = $props();

  let botLink = $state<string | null>(null);
  api.about().then(
    (about) => (botLink = about.bot_link),
    () => {},
  );
  const link = $derived(botLink && route.table ? `${botLink}?start=${route.table}` : botLink);

  function follow(event: MouseEvent & { currentTarget: HTMLAnchorElement }) {
    event.preventDefault();
    openLink(event.currentTarget.href);
  }
</script>

<Notice title={t(`app-${obstacle}-title`)} text={t(`app-${obstacle}-text`)}>
  {#if obstacle === "offline"}
    <button class="button primary" onclick={signIn}>{t("app-retry")}</button>
  {:else if link}
    <a class="button primary" href={link} onclick={follow}>
      {t(route.table && !shownTournament() ? "app-open-board" : "app-open-bot")}
    </a>
  {/if}
  {#if obstacle === "expired" || obstacle === "invalid"}
    <button class="button" onclick={closeApp}>{t("app-close-app")}</button>
  {/if}
</Notice>
