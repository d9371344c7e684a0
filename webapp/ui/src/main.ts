import { mount } from "svelte";
import App from "./App.svelte";
import "./kit/theme.css";
import "./kit/controls.css";
import { startBridge } from "./platform/bridge";

startBridge();
mount(App, { target: document.body });
