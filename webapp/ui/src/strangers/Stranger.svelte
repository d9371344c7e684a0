<!-- One person's row. A report cannot be taken back, so it asks first. -->
<script lang="ts">
  import { attempt } from "../platform/account.svelte";
  import type { StrangerRow } from "../wire";
  import { t } from "../words/words.svelte";
  import { report, setBlocked } from "./requests";

  let { code, name, seat, blocked, reported }: StrangerRow & { code: string; name: string } = $props();

  let isAsking = $state(false);

  function send() {
    isAsking = false;
    return attempt(async () => {
      await report(code, seat);
      reported = blocked = true;
    });
  }

  const block = (wanted: boolean) =>
    attempt(async () => {
      await setBlocked(code, seat, wanted);
      blocked = wanted;
    });
</script>

<div role="group" aria-label={name}>
  <b><bdi>{name}</bdi></b>
  {#if isAsking}<p role="alert">{t("app-strangers-report-sure")}</p>{/if}
  <div class="buttons">
    <button class="button" disabled={reported} onclick={() => (isAsking = !isAsking)}>
      {t(isAsking ? "app-cancel" : reported ? "app-strangers-reported" : "app-strangers-report")}
    </button>
    <button
      class={["button", { danger: isAsking || !blocked }]}
      onclick={() => (isAsking ? send() : block(!blocked))}
    >
      {t(isAsking ? "app-strangers-report-yes" : blocked ? "app-strangers-unblock" : "app-strangers-block")}
    </button>
  </div>
</div>

<style>
  [role="group"] {
    display: grid;
    gap: 4px;
    overflow-wrap: anywhere;
  }
  .buttons {
    flex-wrap: wrap;
  }
  button {
    flex: auto;
    padding-inline: 8px;
    font-size: 0.875rem;
  }
</style>
