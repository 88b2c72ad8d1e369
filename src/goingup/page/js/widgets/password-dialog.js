// Asks for the club's password, over whichever screen needed it.
import { t } from "../support/words.js";
import { Dialog } from "./dialog.js";
import { field, h, html, render, submit, useEffect, useState } from "./markup.js";

/**
 * Stays until `attempt` gets past the password, or the visitor gives up.
 * @param {(password: string) => Promise<Response>} attempt @param {Error} refusal for giving up
 * @returns {Promise<Response>}
 */
export function withPassword(attempt, refusal) {
  // Within the app, where taps.js guards it against a second tap.
  const app = /** @type {HTMLElement} */ (document.getElementById("app"));
  const holder = app.appendChild(document.createElement("div"));
  return new Promise((resolve, reject) => {
    const onTry = (/** @type {string} */ password) => attempt(password).then(resolve);
    render(h(PasswordDialog, { onTry, onClose: () => reject(refusal) }), holder);
  }).finally(() => {
    render(null, holder);
    holder.remove();
  });
}

/** @param {{onTry: (password: string) => Promise<void>, onClose: () => void}} props */
function PasswordDialog({ onTry, onClose }) {
  const [typed, setTyped] = useState("");
  const [problem, setProblem] = useState("");
  const [trying, setTrying] = useState(false);
  useEffect(() => {
    addEventListener("hashchange", onClose);
    return () => removeEventListener("hashchange", onClose);
  }, []);

  function send() {
    if (trying) return;
    setTrying(true);
    onTry(typed).catch((error) => {
      setProblem(error.message);
      setTrying(false);
    });
  }

  const onInput = (/** @type {Event} */ event) => {
    setTyped(field(event).value);
    setProblem("");
  };
  return h(
    Dialog,
    { title: t("The club's password"), onClose },
    html`
      <form class="stack" onSubmit=${submit(send)}>
        <p>${t("This server belongs to a club. Friends who have an invite need no password to play.")}</p>
        <input type="password" value=${typed} required autofocus maxlength="200"
          autocomplete="current-password" aria-label=${t("The club's password")}
          aria-invalid=${Boolean(problem)} onInput=${onInput} />
        <p class="problem" role="status">${problem}</p>
        <button class="button primary" aria-disabled=${trying}>${t("Go on")}</button>
      </form>`,
  );
}
