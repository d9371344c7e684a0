<!-- The last screen after a deletion. It asks the server for nothing. -->
<script lang="ts">
  import Notice from "../kit/Notice.svelte";
  import { account } from "../platform/account.svelte";
  import { t } from "../words/words.svelte";

  function startAfresh() {
    // An empty code outranks the table that the app was first opened at.
    history.replaceState(null, "", `${location.pathname}?table=${location.hash}`);
    location.reload();
  }
</script>

<Notice
  title={t("app-profile-deleted-title")}
  text={t(account.stillErasing ? "app-profile-deleting-text" : "app-profile-deleted-text")}
>
  <button class="button primary" onclick={startAfresh}>{t("app-profile-start-afresh")}</button>
</Notice>
