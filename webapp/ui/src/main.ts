import { mount } from "svelte";
import App from "./App.svelte";
import "./kit/theme.css";
import "./kit/controls.css";
import { guardSecondTaps } from "./kit/second-tap";
import { startBridge } from "./platform/bridge";
import { followNewLaunches } from "./platform/route.svelte";
import { followTextSize } from "./platform/text-size.svelte";

// `too-old.js` has had its say.
if (!document.body.hasAttribute("data-too-old")) {
  startBridge();
  followTextSize();
  followNewLaunches();
  guardSecondTaps();
  mount(App, { target: document.body });
}
