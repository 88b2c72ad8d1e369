import { html, useEffect, useState } from "./markup.js";

const SHOWN_MS = 6000;

/** Shows a sentence over any screen. @param {string | Error} what */
export function notify(what) {
  const detail = typeof what === "string" ? what : what.message;
  dispatchEvent(new CustomEvent("notice", { detail }));
}

/** `inner` is for a dialog, which would cover the page's own. @param {{inner: boolean}} props */
export function Notice({ inner }) {
  const [shown, setShown] = useState({ text: "" });
  useEffect(() => {
    const show = (/** @type {any} */ event) => {
      if (inner === Boolean(document.querySelector("dialog[open]")))
        setShown({ text: event.detail });
    };
    addEventListener("notice", show);
    return () => removeEventListener("notice", show);
  }, []);
  useEffect(() => {
    const timer = shown.text ? setTimeout(() => setShown({ text: "" }), SHOWN_MS) : 0;
    return () => clearTimeout(timer);
  }, [shown]);
  return html`<div class="notice" role="alert">${shown.text && html`<p>${shown.text}</p>`}</div>`;
}
