<script lang="ts">
  import { addShortcut } from "../platform/bridge";
  import { t } from "../words/words.svelte";
  import Offer from "./Offer.svelte";
</script>

<Offer name="home_screen" text={t("app-offer-home-screen")} onaccept={addShortcut} />
