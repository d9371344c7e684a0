<!-- A button that shows a finished table's picture, and the ways to pass it on. -->
<script lang="ts">
  import Emblem from "../kit/Emblem.svelte";
  import Icon from "../kit/Icon.svelte";
  import Sheet from "../kit/Sheet.svelte";
  import { attempt } from "../platform/account.svelte";
  import { api } from "../platform/api";
  import { share } from "../platform/bridge";
  import type { ResultPicture } from "../wire";
  import { t } from "../words/words.svelte";
  import { canTellStory, tellStory } from "./story";

  let { code }: { code: string } = $props();

  let offer = $state<ResultPicture | null>(null);
  let picture = $state<"coming" | "shown" | "failed">("coming");
  let isBusy = $state(false);

  const urlOf = ({ path }: ResultPicture) => new URL(path, location.href).href;

  async function once(action: () => Promise<void>) {
    if (isBusy) return;
    isBusy = true;
    await attempt(action);
    isBusy = false;
  }

  const open = () =>
    once(async () => {
      picture = "coming";
      offer = await api.resultPicture(code);
    });

  // Without a prepared message, the chat shows the picture as the preview of the first link.
  const toChat = (shared: ResultPicture) =>
    once(() =>
      picture === "failed"
        ? share(shared.link, shared.text)
        : share(
            urlOf(shared),
            `${shared.text} ${shared.link}`,
            async () => (await api.preparePictureShare(code)).message_id,
          ),
    );
</script>

<button class="button" onclick={open}><Icon name="share" />{t("app-share")}</button>

{#if offer}
  {const shared = $derived(offer)}
  <Sheet title={t("app-share")} onclose={() => (offer = null)}>
    <div class="picture">
      {#if picture === "failed"}
        <p>{t("app-share-no-picture")}</p>
        <button class="button" onclick={() => (picture = "coming")}>{t("app-retry")}</button>
      {:else}
        {#if picture === "coming"}<Emblem busy />{/if}
        <img
          src={shared.path}
          alt={t("app-share-picture")}
          hidden={picture === "coming"}
          onload={() => (picture = "shown")}
          onerror={() => (picture = "failed")}
        />
      {/if}
    </div>
    <div class="buttons">
      <button class="button primary" onclick={() => toChat(shared)}>{t("app-share-to-chat")}</button>
      {#if canTellStory()}
        <button
          class="button"
          disabled={picture !== "shown"}
          onclick={() => tellStory(urlOf(shared), shared.text, shared.link)}
        >
          {t("app-share-to-story")}
        </button>
      {/if}
    </div>
  </Sheet>
{/if}

<style>
  .picture {
    display: grid;
    gap: 12px;
    place-content: center;
    justify-self: center;
    position: relative;
    width: min(100%, 56vh);
    aspect-ratio: 1;
    overflow: hidden;
    border-radius: var(--radius);
    background: var(--sunken);
    text-align: center;
  }
  img {
    position: absolute;
    width: 100%;
  }
  p {
    padding: 0 16px;
  }
  .picture .button {
    justify-self: center;
  }
</style>
