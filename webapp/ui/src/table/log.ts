// What has happened at a table, in words.
import type { Game } from "../games/game";
import type { TableEvent } from "../wire";
import { t } from "../words/words.svelte";
import type { Table } from "./table.svelte";

const TABLE_EVENTS: Record<TableEvent["type"], string> = {
  timed_out: "app-event-timed-out",
  computer_took_over: "app-event-took-over",
  came_back: "app-event-came-back",
  person_took_over: "app-event-sat-in",
};

const isTableEvent = (event: unknown): event is TableEvent => (event as TableEvent).type in TABLE_EVENTS;

export function linesOf(event: unknown, table: Table, tell: Game["tell"]): string[] {
  if (!isTableEvent(event)) return tell(event, table.nameOf, table.events);
  return [t(TABLE_EVENTS[event.type], { name: table.nameOf(event.seat) })];
}
