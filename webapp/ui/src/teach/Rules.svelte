<script lang="ts">
  import { loadRuleArt } from "../games/art";
  import Icon from "../kit/Icon.svelte";
  import Sheet from "../kit/Sheet.svelte";
  import type { Terms } from "../lobby/terms";
  import { canSay, t } from "../words/words.svelte";

  const OURS = "†";

  let { terms, onclose, onlearn }: { terms: Terms; onclose: () => void; onlearn?: () => void } = $props();

  const { game, options, rule_set, quick_hunts } = $derived(terms);
  const inForce = $derived(
    Object.fromEntries(Object.entries(options as object).map(([option, value]) => [option, String(value)])),
  );
  const art = $derived(loadRuleArt(game));
  const rules = $derived.by(() => {
    const numbers = [];
    for (let rule = 1; canSay(`${game}-rule-${rule}`); rule++) numbers.push(rule);
    return numbers;
  });
</script>

<Sheet title={t(`${game}-name`)} {onclose}>
  {#if canSay(`${game}-tale`)}<p><i>{t(`${game}-tale`)}</i></p>{/if}
  <div>
    {#if canSay(`${game}-rule-set-club`)}<p>{t("rule-set-label")}: <b>{t(`rule-set-${rule_set}`)}</b></p>{/if}
    <p class="muted"><b>{OURS}</b>{t("rules-ours").replace(OURS, "")}</p>
  </div>
  {#each rules as rule (rule)}
    <section>
      <figure aria-hidden="true">
        {#await art then Art}{#if Art}<Art {rule} options={inForce} />{/if}{/await}
      </figure>
      <h3><span aria-hidden="true">{rule}</span>{t(`${game}-rule-${rule}-title`).replace(/\.$/, "")}</h3>
      <p>
        {#each t(`${game}-rule-${rule}`, inForce).split(OURS) as words, index (index)}
          {#if index}<b role="img" aria-label={t("app-our-ruling")} title={t("app-our-ruling")}>
              {OURS}
            </b>{/if}{words}
        {/each}
      </p>
    </section>
  {/each}
  {#if quick_hunts}
    <section>
      <h3>{t("quick-hunts")}</h3>
      <p>{t("quick-hunts-hint")}</p>
    </section>
  {/if}
  {#if onlearn}
    <button class="button primary" onclick={onlearn}><Icon name="learn" />{t("app-learn")}</button>
  {/if}
</Sheet>

<style>
  section {
    padding-bottom: 8px;
  }
  figure {
    display: grid;
    place-items: center;
    min-height: 90px;
    overflow: hidden;
    border-radius: 16px;
  }
  h3 {
    display: flex;
    align-items: center;
    gap: 8px;
    margin: 10px 0 4px;
  }
  span {
    display: grid;
    flex: none;
    place-items: center;
    width: 24px;
    height: 24px;
    border-radius: 50%;
    background: var(--accent);
    color: var(--on-accent);
    font-size: 14px;
  }
  p {
    line-height: 1.45;
  }
  b {
    color: var(--accent);
    font-weight: 800;
  }
</style>
