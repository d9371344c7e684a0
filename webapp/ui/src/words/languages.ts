// The languages to choose from. Each is named in itself, so that it can be found from any other.
import type { Language } from "./words.svelte";

const nameFiles = import.meta.glob<string>("../../../../locales/*/name.ftl", {
  // Not the query of a language's own chunk: a module that both used would cost a request of its own.
  query: "?raw&menu",
  import: "default",
  eager: true,
});

/** In the same order as in the chat. */
export const LANGUAGES = Object.entries(nameFiles)
  .map(([path, source]) => ({
    code: path.split("/").slice(-2)[0] as Language,
    name: source.split("language-name =")[1].trim(),
  }))
  .reverse();
