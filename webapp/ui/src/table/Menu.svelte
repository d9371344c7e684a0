<script lang="ts">
  import Copyable from "../kit/Copyable.svelte";
  import Icon from "../kit/Icon.svelte";
  import Sheet from "../kit/Sheet.svelte";
  import { sound } from "../kit/sound.svelte";
  import OptionsInForce from "../lobby/OptionsInForce.svelte";
  import { goHome } from "../platform/route.svelte";
  import { t } from "../words/words.svelte";
  import type { Command } from "./connection";
  import { standUp } from "./seating";
  import type { Table } from "./table.svelte";

  let { table, onclose }: { table: Table; onclose: () => void } = $props();

  const { status, you, paused, stop_votes, starts_at, hash, revealed } = $derived(table.snapshot);
  const voted = $derived(you !== null && stop_votes.includes(you));
  let confirming = $state<"leave" | "stop" | "close-table" | null>(null);

  function send(command: Command) {
    void table.send(command);
    onclose();
  }

  async function confirm() {
    if (confirming === "stop") send({ type: "stop" });
    else if (await (confirming === "leave" ? standUp(table) : table.send({ type: "stop" }))) goHome();
  }
</script>

<Sheet title={t(confirming ? `app-${confirming}` : "app-menu")} {onclose}>
  {#if confirming}
    <p>{t(`app-${confirming}-text`)}</p>
    <div class="buttons">
      <button class="button" onclick={() => (confirming = null)}>{t("app-cancel")}</button>
      <button class="button danger" onclick={confirm}>{t(`app-${confirming}-yes`)}</button>
    </div>
  {:else}
    <button class="button sound" role="switch" aria-checked={sound.on} onclick={() => sound.toggle()}>
      <Icon name={sound.on ? "sound" : "silence"} />{t("app-sound")}
      <span aria-hidden="true">{t(sound.on ? "app-on" : "app-off")}</span><i></i>
    </button>
    {#if status === "lobby" && table.isHost && starts_at === null}
      <button class="button danger" onclick={() => (confirming = "close-table")}>
        {t("app-close-table")}
      </button>
    {/if}
    {#if status === "playing" && table.me}
      {#if table.isHost}
        <button class="button" onclick={() => send({ type: paused ? "resume" : "pause" })}>
          {t(paused ? "app-resume" : "app-pause")}
        </button>
      {/if}
      <div class="buttons">
        <button class="button danger" onclick={() => (confirming = "leave")}>{t("app-leave")}</button>
        <button class="button danger" disabled={voted} onclick={() => (confirming = "stop")}>
          {t("app-stop")}
        </button>
      </div>
      {#if stop_votes.length}
        <p class="muted">{t("app-stop-votes", { names: stop_votes.map(table.nameOf).join(", ") })}</p>
      {/if}
    {/if}
    <OptionsInForce {table} />
    {#if hash}<div>
        <b>{t("app-hash")}</b>
        <p class="muted">{t("app-hash-text")}</p>
        <Copyable text={hash} label={t("app-hash")} />
      </div>{/if}
    {#if revealed}
      <div><b>{t("app-salt")}</b><Copyable text={revealed.salt} label={t("app-salt")} /></div>
      <div><b>{t("app-deal")}</b><Copyable text={JSON.stringify(revealed.deal)} label={t("app-deal")} /></div>
    {/if}
  {/if}
</Sheet>

<style>
  .sound span {
    margin-left: auto;
    font-size: 13px;
    font-weight: 400;
  }
  i {
    width: 42px;
    height: 24px;
    padding: 3px;
    border-radius: 12px;
    background: var(--muted);
  }
  i::before {
    content: "";
    display: block;
    width: 18px;
    height: 18px;
    border-radius: 50%;
    background: var(--surface);
    transition: transform 0.15s;
  }
  [aria-checked="true"] i {
    background: var(--accent);
  }
  [aria-checked="true"] i::before {
    transform: translateX(18px);
  }
</style>
