import { expect, test, vi } from "vitest";
import type { Game } from "../../src/games/game";
import { followsDeal } from "../../src/games/tails/deal";
import { checkDeal } from "../../src/table/deal-check";
import { noteHash } from "../../src/table/seen-hashes";
import { snapshot } from "../support/tables";

const DEAL = { trickster: [], iguana: [3, 1] };
/** Of `{"deal":{"iguana":[3,1],"trickster":[]},"salt":"salt"}`, by `sha256sum`. */
const HASH = "205ba1b1312a7fb39e2b312910535f862e6dc2199cf99e40b1b191ea9445cb1f";

function check(code: string, { deal = DEAL as object, hash = HASH, cameUp = 3 } = {}) {
  const events = [{ type: "round_began", round: 1, iguana: cameUp }];
  const end = snapshot({ hash, revealed: { deal, salt: "salt" } });
  return checkDeal(code, end, events, { followsDeal } as Game);
}

test("a deal with the hash that was seen during the game is confirmed", async () => {
  noteHash("seen", HASH);

  expect(await check("seen")).toMatchObject({ verdict: "confirmed", witnessed: true });
});

test("a device that did not see the game goes by the server's hash, and says so", async () => {
  expect(await check("unseen")).toMatchObject({ verdict: "confirmed", witnessed: false });
});

test("a changed deal fails", async () => {
  expect(await check("changed", { deal: { ...DEAL, iguana: [3, 2] } })).toMatchObject({ verdict: "changed" });
});

test("the first hash counts, so a deal swapped along with its hash fails", async () => {
  noteHash("swapped", "first");
  noteHash("swapped", HASH);

  expect(await check("swapped")).toMatchObject({ verdict: "changed", promised: "first", computed: HASH });
});

test("a deal with the right hash fails if other cards came up", async () => {
  expect(await check("misdealt", { cameUp: 1 })).toMatchObject({ verdict: "misdealt" });
});

test("a deal that is not revealed fails", async () => {
  const end = snapshot({ hash: HASH, revealed: null });

  expect(await checkDeal("hidden", end, [], { followsDeal } as Game)).toMatchObject({ verdict: "changed" });
});

test("a browser that cannot hash confirms nothing", async () => {
  vi.stubGlobal("crypto", {});

  expect(await check("old")).toMatchObject({ verdict: "unable" });
});
