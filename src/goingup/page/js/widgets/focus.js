// When the control that had the focus goes, the focus moves to where the next thing is done.
// Left on the body, it would send a keyboard back to the top and silence a screen reader.

const TARGETS = [
  "dialog[open] .dialog-body",
  "[data-focus]",
  '.hand [tabindex="0"]',
  ".waiting-area",
  "h1",
];

export function keepFocus() {
  /** @type {Element | null} */
  let last = null;
  addEventListener("focusin", () => (last = document.activeElement));
  new MutationObserver(() => {
    const gone = last && (!last.isConnected || getComputedStyle(last).visibility === "hidden");
    if (!gone || (document.activeElement !== document.body && document.activeElement !== last))
      return;
    const home = TARGETS.map((each) => document.querySelector(each)).find(Boolean);
    if (!(home instanceof HTMLElement) || home.closest(".message")) return;
    if (!home.hasAttribute("tabindex")) home.tabIndex = -1;
    home.focus({ preventScroll: true });
  }).observe(document.body, { subtree: true, childList: true, attributeFilter: ["aria-disabled"] });
}
