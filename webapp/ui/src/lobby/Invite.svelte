<script lang="ts">
  import Icon from "../kit/Icon.svelte";
  import Sheet from "../kit/Sheet.svelte";
  import { toast } from "../kit/toasts.svelte";
  import { attempt } from "../platform/account.svelte";
  import { share } from "../platform/bridge";
  import { t } from "../words/words.svelte";

  interface Props {
    text: string;
    getLink: () => Promise<string>;
    getQr: () => Promise<string>;
    /** Has the bot prepare a message, to send in place of the bare link. */
    prepare?: () => Promise<string | null>;
  }

  let { text, getLink, getQr, prepare }: Props = $props();

  let link = $state("");
  let qr = $state("");

  const fetchLink = async () => (link ||= await getLink());
  // Fetched ahead, because Safari lets a page copy only in the very moment of a tap.
  fetchLink().catch(() => {});

  const invite = () => attempt(async () => share(await fetchLink(), text, prepare));

  const showQr = () =>
    attempt(async () => {
      const [svg] = await Promise.all([getQr(), fetchLink()]);
      qr = `data:image/svg+xml,${encodeURIComponent(svg)}`;
    });

  async function copy() {
    try {
      await navigator.clipboard.writeText(link || (await fetchLink()));
      toast(t("app-copied"));
    } catch {
      // Some frames may not use the clipboard. The sheet has the link as text to select.
      await showQr();
    }
  }
</script>

<div class="invite panel buttons">
  <button class="button" onclick={invite}><Icon name="share" />{t("app-invite")}</button>
  <button class="button" onclick={copy}>{t("app-copy")}</button>
  <button class="button" onclick={showQr}>{t("app-qr")}</button>
</div>

{#if qr}
  <Sheet title={t("app-qr-title")} onclose={() => (qr = "")}>
    <img src={qr} alt={t("app-qr")} />
    <p class="muted">{link}</p>
  </Sheet>
{/if}

<style>
  .invite {
    flex-wrap: wrap;
    gap: 6px;
  }
  button {
    flex: auto;
    padding-inline: 6px;
    font-size: 0.8125rem;
  }
  button:first-child {
    width: 100%;
    font-size: inherit;
  }
  img {
    justify-self: center;
    width: 240px;
    height: 240px;
    padding: 8px;
    border-radius: var(--radius);
    background: #fff;
  }
  p {
    overflow-wrap: anywhere;
    text-align: center;
    user-select: all;
  }
</style>
