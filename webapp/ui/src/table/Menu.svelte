<script lang="ts">
  import LatecomersSwitch from "../guests/LatecomersSwitch.svelte";
  import Waiting from "../guests/Waiting.svelte";
  import Copyable from "../kit/Copyable.svelte";
  import Icon from "../kit/Icon.svelte";
  import Sheet from "../kit/Sheet.svelte";
  import { sound } from "../kit/sound.svelte";
  import Switch from "../kit/Switch.svelte";
  import OptionsInForce from "../lobby/OptionsInForce.svelte";
  import { goBackFrom } from "../platform/route.svelte";
  import TalkSwitch from "../reactions/TalkSwitch.svelte";
  import { t } from "../words/words.svelte";
  import type { Command } from "./connection";
  import { standUp } from "./seating";
  import type { Table } from "./table.svelte";

  let { table, onclose, onstrangers }: { table: Table; onclose: () => void; onstrangers: () => void } =
    $props();

  const { status, you, paused, stop_votes, hash, fast } = $derived(table.snapshot);
  const { game, if_you_leave, standing_order, quick_hunts, tournament, daily, retry_of } = $derived(
    table.snapshot,
  );
  const voted = $derived(you !== null && stop_votes.includes(you));
  const ifLeaving = $derived(
    tournament && if_you_leave === "replaced"
      ? "app-tournament-leave-game"
      : `app-leave-${if_you_leave ?? "no_change"}`,
  );
  let confirming = $state<"leave" | "stop" | "close-table" | null>(null);

  function send(command: Command) {
    void table.send(command);
    onclose();
  }

  async function confirm() {
    if (confirming === "stop") send({ type: "stop" });
    else if (await (confirming === "leave" ? standUp(table) : table.send({ type: "stop" })))
      goBackFrom(table.snapshot);
  }
</script>

<Sheet title={t(confirming ? `app-${confirming}` : "app-menu")} {onclose}>
  {#if confirming}
    <p>{t(confirming === "leave" ? ifLeaving : `app-${confirming}-text`)}</p>
    <div class="buttons">
      <button class="button" onclick={() => (confirming = null)}>{t("app-cancel")}</button>
      <button class="button danger" onclick={confirm}>{t(`app-${confirming}-yes`)}</button>
    </div>
  {:else}
    <Switch on={sound.on} onclick={() => sound.toggle()}>
      <Icon name={sound.on ? "sound" : "silence"} />{t("app-sound")}
    </Switch>
    {#if status === "playing" && table.isAlone}
      <Switch on={!!fast} onclick={() => table.send({ type: "speed", fast: !fast })}>
        <Icon name="fast" />{t("app-fast")}
      </Switch>
    {/if}
    {#if daily || retry_of}<p>{t(daily ? "app-daily-at-table" : "app-uncounted-text")}</p>{/if}
    {#if status === "playing" && table.me && (standing_order || !quick_hunts)}
      <Switch on={standing_order} onclick={() => table.send({ type: "standing_order", on: !standing_order })}>
        {t(`app-${game}-order`)}
      </Switch>
      <p class="muted">{t(`app-${game}-order-text`)}</p>
    {/if}
    {#if status === "playing" && !table.isAlone}<TalkSwitch />{/if}
    {#if status === "lobby" && table.isHost}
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
        {#if voted}
          <button class="button" onclick={() => send({ type: "stop", withdraw: true })}>
            {t("app-stop-withdraw")}
          </button>
        {:else if !tournament && !daily}
          <button class="button danger" onclick={() => (confirming = "stop")}>{t("app-stop")}</button>
        {/if}
      </div>
      {#if stop_votes.length}
        <p class="muted">
          {t("app-stop-votes", {
            names: stop_votes.map(table.nameOf).join(", "),
            needed: table.snapshot.stop_votes_needed ?? 0,
          })}
        </p>
      {/if}
    {/if}
    {#if status === "playing" && table.isHost && !daily && !retry_of}<LatecomersSwitch {table} />{/if}
    {#if table.mayReport}<button class="button" onclick={onstrangers}>{t("app-strangers")}</button>{/if}
    <Waiting {table} />
    <OptionsInForce {table} />
    {#if hash}<div>
        <b>{t("app-hash")}</b>
        <p class="muted">{t("app-hash-text")}</p>
        <Copyable text={hash} label={t("app-hash")} />
      </div>{/if}
  {/if}
</Sheet>
