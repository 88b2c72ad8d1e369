// Asks for the club's password, over whichever screen needed it.
import { t } from "../support/words.js";
import { Dialog } from "./dialog.js";
import { field, h, submit, useEffect, useState } from "./markup.js";

/** @param {{submit: (password: string) => Promise<void>, cancel: () => void}} props */
export function PasswordDialog({ submit: onTry, cancel: onClose }) {
  const [typed, setTyped] = useState("");
  const [problem, setProblem] = useState("");
  const [trying, setTrying] = useState(false);
  useEffect(() => {
    addEventListener("hashchange", onClose);
    return () => removeEventListener("hashchange", onClose);
  }, [onClose]);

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
    h(
      "form",
      { class: "stack", onSubmit: submit(send) },
      h(
        "p",
        {},
        t("This server belongs to a club. Friends who have an invite need no password to play."),
      ),
      h("input", {
        type: "password",
        value: typed,
        required: true,
        autofocus: true,
        maxlength: 200,
        autocomplete: "current-password",
        "aria-label": t("The club's password"),
        "aria-invalid": Boolean(problem),
        onInput,
      }),
      h("p", { class: "problem", role: "status" }, problem),
      h("button", { class: "button primary", "aria-disabled": trying }, t("Go on")),
    ),
  );
}
