<!-- The choices for a tournament, and the button that opens its sign-up or changes it. -->
<script lang="ts">
  import { untrack } from "svelte";
  import RuleSets from "../home/RuleSets.svelte";
  import { hasScreen } from "../home/screens";
  import Choice from "../kit/Choice.svelte";
  import Sheet from "../kit/Sheet.svelte";
  import { hasRuleSets, type Terms } from "../lobby/terms";
  import { account, explainFailure, offerOf } from "../platform/account.svelte";
  import { openTournament } from "../platform/route.svelte";
  import type { Table } from "../table/table.svelte";
  import { duration, isolate, t } from "../words/words.svelte";
  import { requests } from "./requests";
  import { asLocalField } from "./start-time";
  import type { Tournament } from "./tournament.svelte";

  const ROUNDS = [1, 2, 3, 4, 5, 6, 7];

  interface Props {
    /** The table or the tournament whose choices are preselected. */
    like: Terms & { turn_seconds: number | null; rounds?: number };
    /** One that nobody else has come to. It gives way to the tournament. */
    lobby?: Table;
    /** A finished one. The next is held in its group. */
    after?: { code: string; group?: string | null };
    /** One that has not begun. The choices change it, and open no other. */
    changing?: Tournament;
    onclose: () => void;
  }

  let { like, lobby, after, changing, onclose }: Props = $props();

  const plan = $state(
    untrack(() => ({
      game: like.game,
      rule_set: like.nearest_rule_set,
      rounds: like.rounds ?? 3,
      turn_seconds: like.turn_seconds ?? account.home!.default_pace,
    })),
  );
  const offer = $derived(offerOf(plan.game)!);
  const games = $derived(account.home!.games.filter(({ id }) => hasScreen(id)));
  const before = { ...plan, startsAt: untrack(() => changing?.page?.starts_at ?? null) };
  const timeBefore = before.startsAt === null ? "" : asLocalField(before.startsAt);
  let isLater = $state(before.startsAt !== null);
  let localTime = $state(timeBefore);
  let busy = $state(false);
  let failure = $state("");

  function chooseGame(game: string) {
    if (game !== plan.game) plan.rule_set = offerOf(game)?.recommended ?? "rulebook";
    plan.game = game;
  }

  async function make() {
    const starts_at = isLater ? new Date(localTime).getTime() : null;
    if (Number.isNaN(starts_at)) return void (failure = t("app-tournament-no-time"));
    busy = true;
    failure = "";
    try {
      await (changing ? change(changing, starts_at) : open(starts_at));
    } catch (error) {
      failure = explainFailure(error);
    }
    busy = false;
  }

  async function open(starts_at: number | null) {
    const { code } = await requests.make({ ...plan, starts_at, after: after?.group ? after.code : null });
    if (lobby && !lobby.offline) await lobby.send({ type: "stop" });
    openTournament(code);
  }

  /** The form holds neither a time's seconds nor a custom mix of rules, so those stay unless they were touched. */
  async function change(tournament: Tournament, starts_at: number | null) {
    const hasSameRules = plan.game === before.game && plan.rule_set === before.rule_set;
    await tournament.change({
      ...plan,
      rule_set: hasSameRules ? null : plan.rule_set,
      starts_at: (isLater ? localTime : "") === timeBefore ? undefined : starts_at,
    });
    onclose();
  }
</script>

<Sheet title={t(changing ? "app-tournament-change" : "app-tournament-new")} {onclose}>
  <p class="muted">{t(changing ? "app-tournament-change-text" : "app-tournament-about")}</p>
  <Choice
    label={t("app-tournament-game")}
    items={games.map(({ id }) => ({ value: id, name: t(`${id}-name`) }))}
    chosen={plan.game}
    onchoose={chooseGame}
  />
  {#if hasRuleSets(offer)}
    <RuleSets
      {offer}
      terms={{ ...plan, options: {} }}
      onchange={({ rule_set }) => (plan.rule_set = rule_set!)}
    />
  {/if}
  <Choice
    label={t("app-tournament-rounds")}
    items={ROUNDS.map((value) => ({ value, name: String(value) }))}
    chosen={plan.rounds}
    onchoose={(rounds) => (plan.rounds = rounds)}
  />
  <Choice
    label={t("app-pace")}
    items={account.home!.paces.map((value) => ({ value, name: duration(value) }))}
    chosen={plan.turn_seconds}
    onchoose={(pace) => (plan.turn_seconds = pace)}
  />
  <Choice
    label={t("app-tournament-when")}
    items={[false, true].map((value) => ({
      value,
      name: t(`app-tournament-when-${value ? "later" : "now"}`),
    }))}
    chosen={isLater}
    onchoose={(later) => ([isLater, failure] = [later, ""])}
  />
  {#if isLater}
    <label class="stack" style:gap="4px" {@attach (label) => label.scrollIntoView()}>
      <span class="muted">{t("app-tournament-time")}</span>
      <input class="option" type="datetime-local" bind:value={localTime} oninput={() => (failure = "")} />
    </label>
  {/if}
  {#if lobby}<p class="muted">{t("app-tournament-replaces")}</p>{/if}
  {#if after?.group}<p class="muted">{t("app-tournament-in-group", { title: isolate(after.group) })}</p>{/if}
  <footer>
    {#if failure}<b role="alert" style:color="var(--danger)" style:padding-bottom="6px">{failure}</b>{/if}
    <button class="button primary" disabled={busy} onclick={make}>
      {t(changing ? "app-tournament-save" : "app-tournament-make")}
    </button>
  </footer>
</Sheet>

<style>
  input {
    padding: 0 10px;
    color: inherit;
    /* An iPhone zooms in on anything smaller. */
    font: 1rem var(--display);
  }
</style>
