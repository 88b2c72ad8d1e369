// People who play round one device.
import { t } from "../../support/words.js";
import { notify } from "../../state/store.js";
import { isOver } from "../../state/table-facts.js";
import { Switch } from "../controls.js";
import { h, submit, useState } from "../markup.js";

/** @import { Room } from "../../types.js" */

/** @param {{room: Room}} props */
export function SharedDevice({ room: { info, table, game, ask, act } }) {
  const [name, setName] = useState("");
  const shared = table.yours.length > 1;
  const add = () =>
    ask("add-person", { name }).then(
      () => setName(""),
      (error) => error.code !== "stale" && notify(error),
    );
  return [
    (!game || isOver(game)) &&
      h(
        "form",
        { class: "sharing", onSubmit: submit(add) },
        h("label", { for: "sharer" }, t("Add a person who shares this device")),
        h(
          "div",
          { class: "joined" },
          h("input", {
            id: "sharer",
            value: name,
            placeholder: t("Their name"),
            maxlength: info.longest_name,
            required: true,
            pattern: ".*\\S.*",
            dir: "auto",
            autocomplete: "off",
            onInput: (event) => setName(event.currentTarget.value),
          }),
          h("button", { class: "button" }, t("Add")),
        ),
      ),
    shared &&
      h(Switch, {
        label: t("Open hands: no hiding between your turns"),
        on: table.players.some(({ id, open_hands }) => id === table.you && open_hands),
        onChange: (on) => act("open-hands", { on }),
      }),
  ];
}

/** A name that was typed but not added is meant to play too. @param {Room} room */
export async function addTypedPerson({ ask }) {
  const box = document.getElementById("sharer");
  if (box instanceof HTMLInputElement && box.value.trim())
    await ask("add-person", { name: box.value });
}
