import { language } from "../words/words.svelte";

/** By the person's own clock. */
export const startTime = (millis: number) =>
  new Date(millis).toLocaleString(language() ?? "en", {
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
  });
