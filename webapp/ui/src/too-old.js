// Runs inside the page before the app, and must itself run anywhere: so it is written in ES5.
export default function (adviceInEachLanguage) {
  // Safari has had dialogs since 15.4, and Chrome `replaceAll` and `aspect-ratio` since just before 90.
  if (window.HTMLDialogElement && "".replaceAll && CSS.supports("aspect-ratio", "1")) return;
  document.body.setAttribute("data-too-old", "");
  document.body.style.padding = "16px";
  document.body.style.whiteSpace = "pre-line";
  document.body.textContent = adviceInEachLanguage.join("\n\n");
}
