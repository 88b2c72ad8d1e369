// Starts the page.
import { watchForUpgrades } from "./net/upgrades.js";
import { startStore } from "./state/store.js";
import { watchBackButton } from "./widgets/back-button.js";
import { keepFocus } from "./widgets/focus.js";
import { h, render } from "./widgets/markup.js";
import { guardTaps } from "./widgets/tap-guard.js";
import { App, preloadTableScreen } from "./app.js";

const root = /** @type {HTMLElement} */ (document.getElementById("app"));

startStore();
watchForUpgrades();
guardTaps();
keepFocus();
watchBackButton();
preloadTableScreen();
addEventListener("hashchange", () => scrollTo(0, 0));
render(h(App, {}), root);
