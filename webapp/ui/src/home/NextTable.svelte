<!-- The choices for a person's next table, and the button that makes it. -->
<script lang="ts" module>
  /** Each is also the id of its button's words, after `app-`. */
  export type Way = "play-now" | "play-with-friends" | "find-players";
</script>

<script lang="ts">
  import Choice from "../kit/Choice.svelte";
  import Sheet from "../kit/Sheet.svelte";
  import SeatLimit from "../lobby/SeatLimit.svelte";
  import { hasRuleSets, nearestRuleSet } from "../lobby/terms";
  import { t } from "../words/words.svelte";
  import GameOptions from "./GameOptions.svelte";
  import LevelChoice from "./LevelChoice.svelte";
  import RuleSets from "./RuleSets.svelte";
  import { starting } from "./starting.svelte";
  import type { Wish } from "./wish.svelte";

  interface Props {
    wish: Wish;
    /** The way to a first table, which asks for the rules alone. Without one, all is shown. */
    way?: Way;
    ongo: (way: Way) => void;
    onclose: () => void;
  }

  let { wish, way, ongo, onclose }: Props = $props();

  const { offer } = $derived(wish);
  const ahead = $derived(way ?? "play-now");
  const terms = $derived(wish.terms(ahead === "play-now"));
  const onchange = $derived(wish.change.bind(wish));
  const seatCounts = $derived(
    Array.from({ length: wish.mostSeats - offer.min_seats + 1 }, (_, more) => offer.min_seats + more),
  );

  function go() {
    // Going on accepts what is preselected.
    wish.change({});
    ongo(ahead);
  }
</script>

<Sheet title={t(way ? "app-which-rules" : `${offer.id}-name`)} {onclose}>
  {#if way === "find-players"}
    <RuleSets {offer} terms={{ ...terms, rule_set: nearestRuleSet(terms, offer) }} {onchange} />
  {:else}
    <GameOptions {offer} {terms} {onchange}>
      {#if !way && hasRuleSets(offer)}
        <p class="muted">{t("app-public-rules", { name: t(`rule-set-${nearestRuleSet(terms, offer)}`) })}</p>
      {/if}
    </GameOptions>
    {#if !way}
      <Choice
        label={t("app-seats-with-computers")}
        items={seatCounts.map((value) => ({ value, name: String(value) }))}
        chosen={wish.rivals.seats}
        onchoose={(seats) => wish.changeRivals({ seats })}
      />
    {/if}
    <SeatLimit {offer} options={wish.options} />
    {#if !way}<LevelChoice
        chosen={wish.rivals.level}
        onchoose={(level) => wish.changeRivals({ level })}
      />{/if}
  {/if}
  <footer>
    <button class="button primary" disabled={starting.busy} onclick={go}>{t(`app-${ahead}`)}</button>
  </footer>
</Sheet>
