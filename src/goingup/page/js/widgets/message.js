import { readStored } from "../support/local-storage.js";
import { t } from "../support/words.js";
import { LanguagePicker } from "./language-picker.js";
import { h, useEffect, useState } from "./markup.js";

/** @import { Children } from "../types.js" */

const SHORT_WAIT_MS = 1500;

/** A home-screen app has no such button of its own. */
export const ReloadButton = () =>
  h("button", { class: "button primary", onClick: () => location.reload() }, t("Reload"));

/**
 * A whole screen with one thing to say, or with no text, a wait. One that is `waiting` will go on
 * by itself. Its children are the ways on from it, besides the start page if there is one to go to.
 * @param {{text?: string, waiting?: boolean, noStartPage?: boolean, children?: Children}} props
 */
export function Message({ text, waiting, noStartPage, children }) {
  const [longWait, setLongWait] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setLongWait(true), SHORT_WAIT_MS);
    return () => clearTimeout(timer);
  }, []);
  const mayLeave = (text || longWait) && !noStartPage && !readStored("television");
  const onlyWayOn = text && !waiting && !children;
  return h(
    "main",
    { class: "message" },
    text && h(LanguagePicker, {}),
    h("h1", { translate: false }, "Going Up"),
    h("p", { role: "status" }, text || t("One moment…")),
    text && waiting && h("p", { class: "quiet" }, t("Trying again…")),
    children,
    // Not a reload, which would end on the browser's own error page if the server is away.
    mayLeave &&
      h("a", { class: onlyWayOn ? "button primary" : "button", href: "#" }, t("To the start page")),
  );
}
