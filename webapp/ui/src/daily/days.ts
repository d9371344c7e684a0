// A day's deal lasts from one midnight in UTC to the next.
import { language } from "../words/words.svelte";

export const dayName = (day: string) =>
  new Date(day).toLocaleDateString(language() ?? "en", { day: "numeric", month: "long", timeZone: "UTC" });

/** The hour at which deals change, on this phone's clock. */
export function timeOfNextDeal(day: string): string {
  const midnight = new Date(day);
  midnight.setUTCHours(24);
  return midnight.toLocaleTimeString(language() ?? "en", { timeStyle: "short" });
}
