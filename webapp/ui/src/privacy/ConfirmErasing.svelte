<script lang="ts">
  import Sheet from "../kit/Sheet.svelte";
  import { toast } from "../kit/toasts.svelte";
  import { eraseAccount, explainFailure } from "../platform/account.svelte";
  import { t } from "../words/words.svelte";
  import { forgetAll } from "../platform/storage";

  let { onclose }: { onclose: () => void } = $props();
  let erasing = $state(false);
  let failure = $state("");
  let dismissed = false;

  function dismiss() {
    dismissed = true;
    onclose();
  }

  async function erase() {
    erasing = true;
    failure = "";
    try {
      await eraseAccount();
      forgetAll();
    } catch (error) {
      failure = `${t("app-profile-delete-failed")} ${explainFailure(error)}`;
      if (dismissed) toast(failure);
    }
    erasing = false;
  }
</script>

<Sheet title={t("app-profile-delete-title")} onclose={dismiss}>
  <p>{t("app-profile-delete-text")}</p>
  <b>{t("app-profile-delete-warning")}</b>
  {#if failure}<p class="failure" role="alert">{failure}</p>{/if}
  <div class="buttons">
    <button class="button" disabled={erasing} onclick={dismiss}>{t("app-profile-keep")}</button>
    <button class="button danger" disabled={erasing} onclick={erase}>
      {t(erasing ? "app-profile-deleting" : "app-profile-delete-yes")}
    </button>
  </div>
</Sheet>

<style>
  .failure {
    color: var(--danger);
  }
</style>
