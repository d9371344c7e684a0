// The app's wording. Each language is a chunk of its own, so only the person's is fetched.
import { FluentBundle, FluentResource } from "@fluent/bundle";
import type { Home } from "../wire";

export type Language = Home["language"];

const chunks = import.meta.glob<Record<string, string>>("./??.ts", { import: "default" });

let bundle = $state.raw<FluentBundle | null>(null);

/** Null until the first language has loaded. */
export const language = () => (bundle?.locales[0] ?? null) as Language | null;

export function guessLanguage(tag: string): Language {
  const primary = tag.toLowerCase().split(/[-_]/)[0];
  return `./${primary}.ts` in chunks ? (primary as Language) : "en";
}

export async function speak(wanted: Language): Promise<void> {
  if (wanted === language()) return;
  const files = await chunks[`./${wanted}.ts`]();
  const next = new FluentBundle(wanted, { useIsolating: false });
  for (const source of Object.values(files)) next.addResource(new FluentResource(source));
  bundle = next;
  document.documentElement.lang = wanted;
  document.title = t("product-name");
}

export const canSay = (id: string) => bundle?.hasMessage(id) ?? false;

/** A message as plain text. A fault is logged, which fails the browser tests, and never stops a game. */
export function t(id: string, args?: Record<string, string | number>): string {
  const pattern = bundle?.getMessage(id)?.value;
  const faults: Error[] = [];
  const text = bundle && pattern ? bundle.formatPattern(pattern, args, faults) : null;
  if (text === null || faults.length) console.error(`Cannot say ${id}`, ...faults);
  return text ?? id;
}

const [ISOLATE, END_ISOLATE] = [0x2068, 0x2069].map((code) => String.fromCharCode(code));

/** Keeps a right-to-left name from turning the sentence round it. */
export const isolate = (name: string) => ISOLATE + name + END_ISOLATE;

export function duration(seconds: number): string {
  if (seconds % 3600 === 0) return t("pace-hours", { count: seconds / 3600 });
  if (seconds % 60 === 0 && seconds > 60) return t("pace-minutes", { count: seconds / 60 });
  return t("pace-seconds", { count: seconds });
}
