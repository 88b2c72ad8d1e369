import { signal } from "../../vendor/signals.js";
import { t } from "../support/words.js";
import { ActivityBar } from "./activity-bar.js";
import { closeOnBack } from "./back-button.js";
import { IconButton } from "./controls.js";
import { h, useLayoutEffect, useRef } from "./markup.js";
import { Notice } from "./notice.js";

/** @import { Children } from "../types.js" */

/** A banner that must be seen. An open dialog shows it too, since it covers the page's own. */
export const dialogBanner = signal(/** @type {Children} */ (null));

/**
 * A sheet over the screen. Back closes it, and so does a tap outside one that is not a "wait".
 * @param {{title: string, onClose: () => void, foot?: Children, kind?: "wide" | "wait",
 *   tools?: Children, children?: Children}} props `tools` go beside the title
 */
export function Dialog({ title, onClose, foot, kind, tools, children }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close(); // closing it, not just removing it, hands the focus back
  }, []);
  const latestOnClose = useRef(onClose);
  latestOnClose.current = onClose;
  useLayoutEffect(() => closeOnBack(() => latestOnClose.current()), []);
  // Whoever is tired of waiting taps again, where the button was.
  const outside = (/** @type {Event} */ event) =>
    event.target === dialog.current && kind !== "wait" && onClose();
  return h(
    "dialog",
    { ref: dialog, class: kind, "aria-label": title, onCancel: onClose, onClick: outside },
    dialogBanner.value,
    h(
      "div",
      { class: "dialog-head" },
      h("h2", {}, title),
      h(IconButton, { icon: "close", label: t("Close"), onClick: onClose }),
      tools, // after Close, which gets the focus: on an iPhone, a list that got it would open
    ),
    h("div", { class: "dialog-body", tabindex: 0 }, children),
    foot && h("div", { class: "dialog-foot" }, foot),
    h(Notice, { inDialog: true }),
    h(ActivityBar, {}),
  );
}

/**
 * @param {{question: string, detail?: string, action: string, onYes: () => unknown,
 *   onClose: () => void}} props
 */
export function Confirm({ question, detail, action, onYes, onClose }) {
  const agree = () => {
    onClose();
    onYes();
  };
  return h(
    Dialog,
    { title: t("Are you sure?"), onClose },
    h(
      "div",
      { class: "stack" },
      h("p", {}, question, " ", detail),
      h(
        "div",
        { class: "buttons" },
        h("button", { class: "button", onClick: onClose }, t("Never mind")),
        h("button", { class: "button primary", onClick: agree }, action),
      ),
    ),
  );
}
