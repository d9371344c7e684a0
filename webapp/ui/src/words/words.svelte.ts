// The app's wording. Each language is a chunk of its own, so only the person's is fetched.
import { FluentBundle, FluentResource } from "@fluent/bundle";
import type { Home } from "../wire";

export type Language = Home["language"];

const chunks = import.meta.glob<typeof import("./en")>("./??.ts");
/** The folders of words that lazy parts have asked for. Another language must bring them too. */
let folders: string[] = [];
let switching: Promise<unknown> = Promise.resolve();

let bundle = $state.raw<FluentBundle | null>(null);

/** Null until the first language has loaded. */
export const language = () => (bundle?.locales[0] ?? null) as Language | null;

export function guessLanguage(tag: string): Language {
  const primary = tag.toLowerCase().split(/[-_]/)[0];
  return `./${primary}.ts` in chunks ? (primary as Language) : "en";
}

async function addFolders(to: FluentBundle, wanted: string[]): Promise<void> {
  const { later } = await chunks[`./${to.locales[0]}.ts`]();
  const paths = Object.keys(later).filter((path) => wanted.includes(path.split("/").slice(-2)[0]));
  await Promise.all(paths.map(async (path) => to.addResource(new FluentResource(await later[path]()))));
}

async function switchTo(wanted: Language): Promise<void> {
  const { first } = await chunks[`./${wanted}.ts`]();
  const next = new FluentBundle(wanted, { useIsolating: false });
  for (const source of Object.values(first)) next.addResource(new FluentResource(source));
  await addFolders(next, folders);
  bundle = next;
  document.documentElement.lang = wanted;
  document.title = t("product-name");
}

export async function speak(wanted: Language): Promise<void> {
  if (wanted !== language()) await (switching = switchTo(wanted));
}

/** Fetches the words that the first load leaves out, by the names of their folders. */
export async function fetchWords(wanted: string[]): Promise<void> {
  await switching.catch(() => {});
  const missing = wanted.filter((folder) => !folders.includes(folder));
  if (bundle) await addFolders(bundle, missing);
  folders = [...folders, ...missing];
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
