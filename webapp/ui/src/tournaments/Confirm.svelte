<script lang="ts" module>
  import type { Action } from "./requests";

  /** What is asked twice. */
  export type Weighty = Exclude<Action, "join">;
</script>

<script lang="ts">
  import Sheet from "../kit/Sheet.svelte";
  import type { TournamentPage } from "../wire";
  import { t } from "../words/words.svelte";
  import type { Tournament } from "./tournament.svelte";

  interface Props {
    tournament: Tournament;
    page: TournamentPage;
    action: Weighty;
    onclose: () => void;
  }

  let { tournament, page, action, onclose }: Props = $props();

  const text = $derived(action === "leave" && page.status === "open" ? "withdraw" : action);

  function confirm() {
    void tournament.act(action);
    onclose();
  }
</script>

<Sheet title={t(`app-tournament-${action}-title`)} {onclose}>
  <p>{t(`app-tournament-${text}-text`, { count: page.standings.length })}</p>
  <div class="buttons">
    <button class="button" onclick={onclose}>{t("app-cancel")}</button>
    <button class={["button", action === "start" ? "primary" : "danger"]} onclick={confirm}>
      {t(`app-tournament-${action}-yes`)}
    </button>
  </div>
</Sheet>
