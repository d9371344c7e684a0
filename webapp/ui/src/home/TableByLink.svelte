<!-- Opens the new table that a link stands for. If it cannot, the home screen says why. -->
<script lang="ts">
  import { onMount } from "svelte";
  import Notice from "../kit/Notice.svelte";
  import { toast } from "../kit/toasts.svelte";
  import { offerOf } from "../platform/account.svelte";
  import { goHome, route } from "../platform/route.svelte";
  import { t } from "../words/words.svelte";
  import { hasScreen } from "./screens";
  import { startAsChosen } from "./starting.svelte";

  onMount(async () => {
    const offer = offerOf(route.newTableOf ?? "");
    // The link is spent before the server is asked, so that a reload meanwhile opens no second table.
    goHome();
    if (offer && hasScreen(offer.id)) {
      await startAsChosen(offer.id);
    } else {
      toast(t("app-missing-title"));
    }
    route.newTableOf = null;
  });
</script>

<Notice title={t("app-connecting")} busy />
