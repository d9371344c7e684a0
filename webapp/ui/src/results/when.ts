import { language, t } from "../words/words.svelte";

/** A moment as a list of chats gives it: the time for today, and the day for anything older. */
export function when(millis: number): string {
  const [moment, today, yesterday] = [new Date(millis), new Date(), new Date()];
  yesterday.setDate(today.getDate() - 1);
  const isOn = (day: Date) => day.toDateString() === moment.toDateString();
  const format = (parts: Intl.DateTimeFormatOptions) => moment.toLocaleString(language() ?? "en", parts);

  if (isOn(today)) return format({ timeStyle: "short" });
  if (isOn(yesterday)) return t("app-profile-yesterday");
  if (moment.getFullYear() !== today.getFullYear()) return format({ dateStyle: "short" });
  return format({ day: "numeric", month: "short" });
}
