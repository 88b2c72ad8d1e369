// The box for a table's code, or any link to it. A wrong one stays there to be put right.
import { hashOf, readRoute, takesCode } from "../support/routes.js";
import { tokens } from "../support/seat-tokens.js";
import { t } from "../support/words.js";
import { request } from "../net/requests.js";
import { goToNewTable } from "../state/new-table.js";
import { field, h, submit, useState } from "./markup.js";

/** @param {{start: string}} props */
export function CodeForm({ start }) {
  const [typed, setTyped] = useState(start);
  const [problem, setProblem] = useState("");

  function join() {
    const place = readRoute(typed);
    if (!place.first) return setProblem(t("A code has six letters, such as BCD FGH."));
    const watching = place.kind === "watch" || place.kind === "look";
    const hash = watching ? `#${place.first}` : hashOf(place);
    goToNewTable(
      async (signal) => {
        if (takesCode(place.kind) && !tokens()[place.first])
          await request(`tables/${place.first}`, undefined, signal);
        if (hash === location.hash) location.reload();
        return hash;
      },
      (error) => setProblem(error.message),
    );
  }

  const onInput = (/** @type {Event} */ event) => {
    setTyped(field(event).value);
    setProblem("");
  };
  return h(
    "form",
    {
      class: "code-form",
      onSubmit: submit(join),
    },
    h("label", { for: "code" }, t("Have a table code?")),
    h(
      "div",
      { class: "joined" },
      h("input", {
        id: "code",
        value: typed,
        required: true,
        autocomplete: "off",
        autocapitalize: "characters",
        spellcheck: false,
        "aria-invalid": Boolean(problem),
        onInput,
      }),
      h("button", { class: "button" }, t("Join")),
    ),
    h("p", { class: "problem", role: "status" }, problem),
  );
}
