// What a table's screen does by itself as people come to it: from the tutorial, late, or on to the next game.
import { untrack } from "svelte";
import { toast } from "../kit/toasts.svelte";
import { closeTutorial, openTable, openTutorial, route } from "../platform/route.svelte";
import { recall, remember } from "../platform/storage";
import type { TableEvent } from "../wire";
import { isolate, t } from "../words/words.svelte";
import { hasTimeToLearn } from "./seating";
import type { Table } from "./table.svelte";
import type { Visit } from "./visit.svelte";

/** The lobby sees who is in the tutorial, and the start ends it. */
export function mindLearner(visit: Visit, table: Table): void {
  const isShown = $derived(
    !!route.tutorial && !!table.me && !table.offline && table.snapshot.status === "lobby",
  );
  $effect(() => {
    if (!isShown) return;
    visit.showLearning(true);
    return () => visit.showLearning(false);
  });
  $effect(() => {
    if (!route.tutorial || hasTimeToLearn(table)) return;
    closeTutorial();
    toast(t("app-called-back"));
  });
}

/** A tutorial over a table teaches that table's rules, even if the host changes them. */
export function followRules(table: Table): void {
  $effect(() => {
    if (!route.tutorial || route.tutorial.nearest_rule_set === table.snapshot.nearest_rule_set) return;
    untrack(() => openTutorial(table.snapshot));
    toast(t("app-rules-changed"));
  });
}

/** Whoever has waited is taken to the rematch. Only once, so that they can come back for this game's result. */
export function followToRematch(table: Table): void {
  $effect(() => {
    const { you_wait, rematch_code } = table.snapshot;
    if (!you_wait || !rematch_code || table.me || recall("followed-to") === rematch_code) return;
    remember("followed-to", rematch_code);
    untrack(() => openTable(rematch_code, true));
  });
}

/** Whoever loses their seat here to an even split is taken to their new one. */
export function followSplit(table: Table): void {
  let wasSeated = false;
  $effect(() => {
    const { moved_to, you } = table.snapshot;
    if (wasSeated && moved_to) {
      toast(t("app-moved-by-split"));
      untrack(() => openTable(moved_to));
    }
    wasSeated = you !== null;
  });
}

/** The line of news moves on too fast for these. */
export function announceLatecomers(table: Table): void {
  let known = table.snapshot.waiting ?? [];
  $effect(() => {
    const { waiting = [], you } = table.snapshot;
    const name = waiting.find((each) => !known.includes(each));
    known = waiting;
    if (name && you !== null) toast(t("app-waits-for-next", { name: isolate(name) }));
    for (const { type, seat } of table.news as TableEvent[]) {
      if (type === "person_took_over" && seat !== you)
        toast(t("app-event-sat-in", { name: table.nameOf(seat) }));
    }
  });
}
