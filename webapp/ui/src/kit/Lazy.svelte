<!-- A part of the app that is fetched only when it is needed. -->
<script lang="ts" generics="Props extends Record<string, unknown>">
  import type { Component } from "svelte";
  import { fetchWords, t } from "../words/words.svelte";
  import Sheet from "./Sheet.svelte";

  interface Wanted {
    load: () => Promise<{ default: Component<Props> }>;
    props: Props;
    /** The folders of `locales/<language>/app` that hold its words. */
    words?: string[];
    /** The part could not be fetched, and the person has closed the apology. */
    ongiveup?: () => void;
  }

  let { load, props, words = [], ongiveup = () => {} }: Wanted = $props();
</script>

{#await Promise.all([load(), fetchWords(words)]) then [{ default: Part }]}
  <Part {...props} />
{:catch}
  <!-- A new release may have replaced this build's files, and only a reload learns their names. -->
  <Sheet title={t("app-offline-title")} onclose={ongiveup}>
    <p>{t("app-offline-text")}</p>
    <button class="button primary" onclick={() => location.reload()}>{t("app-retry")}</button>
  </Sheet>
{/await}
