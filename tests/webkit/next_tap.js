// What a player would tap next, judged from the screen alone, so that a tap which was ignored is made again.
export default (game) => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const [main] = all("main");
  const last = all("main button").pop();
  const usable = all("main [data-card][aria-disabled=false]");
  const unchosen = usable.filter((card) => card.getAttribute("aria-pressed") !== "true");
  const confirmOr = (choice) => (last.matches(":disabled, [aria-disabled=true]") ? choice : last);

  if (all("dialog").length) return all("dialog footer .primary")[0];
  if (main?.dataset.screen === "home") {
    return all(`[data-game=${game}] .ways > .primary`)[0] ?? all(`[data-tab=${game}]`)[0];
  }
  if (main?.dataset.myTurn !== "true") return all("main button").find((it) => it.innerText === "See the result");
  switch (all("main [data-phase]")[0]?.dataset.phase) {
    case "guard":
    case "pick":
      return confirmOr(unchosen.pop());
    case "hunt":
      return usable[0] ?? last;
    case "aim":
      return confirmOr(unchosen.length === usable.length ? usable.pop() : all("main [data-target=true]")[0]);
    case "stance":
      return confirmOr(all("main [data-stance=fight]")[0]);
    case "sharing":
      return all("main [data-points][aria-disabled=false]")[0];
  }
};
