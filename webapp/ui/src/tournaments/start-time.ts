import { language } from "../words/words.svelte";

/** By the person's own clock. */
export const startTime = (millis: number) =>
  new Date(millis).toLocaleString(language() ?? "en", {
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
  });

/** As a `datetime-local` field holds it. */
export const asLocalField = (millis: number) =>
  new Date(millis - new Date(millis).getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
