<!-- One player. While wands are aimed, it is also the button that aims at them. -->
<script lang="ts">
  import Icon from "../../kit/Icon.svelte";
  import { toast } from "../../kit/toast.svelte";
  import Token from "../../kit/Token.svelte";
  import PlayerName from "../../table/PlayerName.svelte";
  import { t } from "../../words/words.svelte";
  import { adjustAim, type ColdTable, ownAim } from "./cold";

  let { table, seat }: { table: ColdTable; seat: number } = $props();

  const { phase, to_move, steward, freeze_limit, duel, own } = $derived(table.view);
  const { look, name } = $derived(table.snapshot.players[seat]);
  const { points, freezes, out, target } = $derived(table.view.players[seat]);
  const awaited = $derived(to_move.includes(seat));
  const aiming = $derived(phase === "aim" && table.myTurn);
  const mayAim = $derived(table.legal.some((move) => move.type === "aim" && move.target === seat));
  const targeted = $derived(phase === "aim" && ownAim(table).target === seat);
  const threatens = $derived(phase === "stance" && target === own?.seat);
  const hit = $derived(phase === "sharing" && duel?.hits.includes(seat));

  const status = $derived.by(() => {
    if (out) return t("app-cold-out");
    if (targeted) return t("app-cold-your-target");
    if (phase === "aim") return t(awaited ? "app-choosing" : "app-ready");
    if (threatens) return t("app-cold-aims-at-you");
    if (phase === "stance") return target === null ? "" : `→ ${table.nameOf(target)}`;
    if (hit) return t("app-cold-is-hit");
    if (duel?.surrendered.includes(seat)) return t("app-cold-surrenders");
    return t(duel?.sharers.includes(seat) ? "app-cold-has-share" : "app-cold-no-share");
  });

  function aim() {
    if (mayAim) adjustAim(table, { target: seat });
    else toast(t(out ? "cold-why-target_out" : "cold-why-own_target"));
  }
</script>

<button
  class={[
    "option",
    { out, idle: !mayAim && !targeted, taking: awaited && phase === "sharing", alarming: threatens || hit },
  ]}
  data-seat={seat}
  data-target={mayAim}
  disabled={!aiming}
  aria-pressed={mayAim || targeted ? targeted : undefined}
  onclick={aim}
>
  <span class="line">
    <Token {look} {name} />
    <PlayerName {table} {seat} />
  </span>
  <span class="line">
    <span class="freezes" role="img" aria-label={t("app-cold-freezes", { count: freezes })}>
      {#each { length: freeze_limit }, slot}
        <span class={{ frozen: slot < freezes }}>
          {#if slot < freezes}<Icon name="frost" />{/if}
        </span>
      {/each}
    </span>
    {#if seat === steward}<span class="steward">
        <Icon name="crown" filled label={t("cold-steward")} />
      </span>{/if}
    <b role="img" aria-label={t("app-cold-score", { count: points })}>{points}</b>
  </span>
  <span class="line status">
    <span class="one-line">{status}</span>
    {#if phase === "stance" && !out}
      <Icon name={awaited ? "clock" : "check"} label={t(awaited ? "app-choosing" : "app-ready")} />
    {/if}
  </span>
</button>

<style>
  button {
    --portrait: clamp(20px, 3.2vh, 28px);
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: space-evenly;
    padding: 1px 6px;
    font-size: clamp(13px, 1.8vh, 15px);
    line-height: 1.15;
    text-align: start;
  }
  .idle {
    border-color: transparent;
  }
  .taking {
    border-color: var(--accent);
  }
  .out {
    background: var(--frost-soft);
  }
  .line {
    display: flex;
    align-items: center;
    gap: 5px;
  }
  .freezes {
    --icon: 13px;
    display: flex;
    gap: 2px;
  }
  .freezes span {
    display: grid;
    place-items: center;
    width: 17px;
    height: 17px;
    border: 1px dashed var(--line);
    border-radius: 5px;
  }
  .freezes .frozen {
    border: 0;
    background: var(--frost);
    color: var(--surface);
  }
  .steward {
    display: flex;
    color: var(--fire);
  }
  b {
    margin-left: auto;
    font-size: 1.3em;
  }
  .status {
    justify-content: space-between;
    color: var(--muted);
    font-size: 0.92em;
  }
  .alarming .status {
    color: var(--danger);
    font-weight: 700;
  }
</style>
