// A tap must mean what was on the screen when the finger set off. So a control that has just
// appeared, moved, changed its label, been uncovered or been pressed lets taps fall through for a
// moment (see [data-settling] in base.css). Keyboards and screen readers are not held up.

export const SETTLE_MS = 380; // longer than a double tap
const NUDGE_PX = 8;
export const CONTROLS = "button, a[href], summary, label, select, dialog, .banner";

/** @typedef {{box: DOMRect, left: number, top: number, label: string | null}} Spot */

/** @type {Map<HTMLElement, Spot>} */
let spots = new Map();
/** @type {WeakMap<HTMLElement, number>} */
const timers = new WeakMap();
/** @type {Element | null} A press that began on a settled control counts, wherever that moves. */
let pressed = null;
let ignoring = false;

/** Keeps the press that is under way from clicking anything, since it has had another meaning. */
export function ignoreThisPress() {
  ignoring = true;
}

/** @param {HTMLElement} control */
function unsettle(control) {
  control.dataset.settling = "";
  clearTimeout(timers.get(control));
  timers.set(
    control,
    setTimeout(() => delete control.dataset.settling, SETTLE_MS),
  );
}

/** @param {HTMLElement} control @returns {Spot} */
function spotOf(control) {
  let [left, top] = [0, 0];
  for (let /** @type {any} */ each = control; each; each = each.offsetParent) {
    [left, top] = [left + each.offsetLeft, top + each.offsetTop];
  }
  // What a summary or a label says besides its name may change without changing its meaning.
  const named = control.matches("button, a")
    ? (control.getAttribute("aria-label") ?? control.textContent)
    : "";
  return { box: control.getBoundingClientRect(), left, top, label: control.dataset.card ?? named };
}

/** Scrolling moves a control in the window or, if it is sticky, in the page, but never in both.
 * @param {Spot} was @param {Spot} now */
const moved = (was, now) =>
  Math.hypot(was.left - now.left, was.top - now.top) > NUDGE_PX &&
  Math.hypot(was.box.x - now.box.x, was.box.y - now.box.y) > NUDGE_PX;

/** @param {DOMRect} a @param {DOMRect} b */
const overlap = (a, b) =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

function survey() {
  const before = spots;
  const controls = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(CONTROLS)]);
  const shown = controls.filter((each) => !each.closest("details:not([open]) > :not(summary)"));
  spots = new Map(shown.map((control) => [control, spotOf(control)]));
  const gone = [...before].filter(([control]) => !spots.has(control));
  for (const [control, now] of spots) {
    const was = before.get(control);
    const uncovered = gone.some(
      ([each, { box }]) => each.matches("dialog") || overlap(box, now.box),
    );
    const changed = !was || was.label !== now.label || moved(was, now) || uncovered;
    if (changed && control !== pressed) unsettle(control);
  }
}

export function guardTaps() {
  const watched = { subtree: true, childList: true, attributeFilter: ["open", "class", "style"] };
  new MutationObserver(survey).observe(/** @type {Node} */ (document.getElementById("app")), {
    ...watched,
    characterData: true,
  });
  addEventListener(
    "pointerdown",
    ({ target }) => {
      ignoring = false;
      pressed = target instanceof Element ? target.closest(CONTROLS) : null;
      // On an iPhone a button takes no focus, and a value that was being typed would never be sent.
      const typing = document.activeElement;
      if (
        pressed &&
        typing instanceof HTMLInputElement &&
        !pressed.contains(typing) &&
        "sends" in typing.dataset
      ) {
        typing.blur();
      }
    },
    true,
  );
  for (const name of ["pointerup", "pointercancel"]) {
    addEventListener(name, () => setTimeout(() => (pressed = null)), true);
  }
  addEventListener(
    "click",
    (event) => {
      const { target, detail } = event;
      if (detail && ignoring) {
        ignoring = false;
        event.preventDefault();
        event.stopPropagation();
        return;
      }
      const control = target instanceof Element && target.closest(CONTROLS);
      if (detail && control instanceof HTMLElement && !control.matches("dialog, [data-repeats]")) {
        unsettle(control);
      }
    },
    true,
  );
}
