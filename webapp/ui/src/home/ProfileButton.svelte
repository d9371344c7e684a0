<script lang="ts">
  import IconButton from "../kit/IconButton.svelte";
  import { t } from "../words/words.svelte";

  let { onclick, focused }: { onclick: () => void; focused: boolean } = $props();
</script>

<div {@attach (place) => void (focused && place.querySelector("button")?.focus())}>
  <IconButton icon="person" label={t("app-profile")} {onclick} />
</div>
