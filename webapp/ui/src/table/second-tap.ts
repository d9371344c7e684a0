// With quick hunts one move can bring the next choice at once, right under the finger that made it.
const SHIELD_MS = 450;
const REACH_PX = 36;

/** For a moment, a tap in the same place lands on nothing. */
export function absorbSecondTap({ clientX, clientY, detail }: MouseEvent): void {
  const byKeyboard = detail === 0;
  if (byKeyboard) return;
  const shield = document.createElement("div");
  shield.style.cssText = `position:fixed;z-index:19;touch-action:manipulation;left:${clientX - REACH_PX}px;top:${clientY - REACH_PX}px;padding:${REACH_PX}px`;
  document.body.append(shield);
  setTimeout(() => shield.remove(), SHIELD_MS);
}
