// The host's settings: house rules for the next game, and those that apply at once.
import { upload } from "../api.js";
import { remember } from "../memory.js";
import { capital, field, h, html } from "../ui.js";
import { Choice, FileButton, Switch } from "./controls.js";
import { notify } from "./notice.js";

/** @typedef {import("../types.js").Room} Room */

/** @param {{room: Room}} props */
export function HouseRules({ room: { info, table, act } }) {
  const { game, options } = table.settings;
  /** @param {string} name @param {unknown} value left out, and so the usual one, when empty */
  const set = (name, value) =>
    act("settings", { options: { ...options, [name]: value === "" ? undefined : value } });

  /** @param {File} file */
  async function load(file) {
    const found = await upload("rule-file", file, info);
    await act("settings", { game: found.game ?? game, options: found.options });
  }

  const rows = Object.entries(info.games[game].options).map(([name, option]) => {
    const { kind, label } = option;
    const value = table.options[name];
    const onChange = (/** @type {unknown} */ chosen) => set(name, chosen);
    if (kind === "switch") return h(Switch, { label, on: Boolean(value), onChange });
    if (kind === "choice") {
      const texts = Object.entries(option.choices);
      const choices = texts.map(
        ([each, text]) => /** @type {[string, string]} */ ([each, capital(text)]),
      );
      return h(Choice, { label, choices, value, onChange });
    }
    // Keyed by its value, so that news from the table does not wipe what is being typed.
    return html`
      <label class="setting" key=${`${name} ${value}`}>
        <span>${label}</span>
        <input class=${kind} inputmode=${kind === "number" ? "numeric" : "text"} defaultValue=${String(value)}
          onChange=${(/** @type {Event} */ event) => {
            const box = field(event);
            onChange(box.value.trim()).then(() => (box.value = box.defaultValue));
          }} />
      </label>`;
  });

  return html`
    ${rows}
    <div class="buttons">
      ${h(FileButton, { label: "Load a rule file", onFile: (file) => load(file).catch(notify) })}
      <button class="button" onClick=${() => act("settings", { options: {} })}>Back to the usual rules</button>
    </div>`;
}

/** @param {{room: Room}} props */
export function TableSettings({ room: { table, act } }) {
  const { settings } = table;
  /** @param {"sum_help" | "pile_view" | "hints"} name @param {string} label */
  const toggle = (name, label) =>
    h(Switch, { label, on: settings[name], onChange: (on) => act("settings", { [name]: on }) });
  return html`
    ${h(Choice, {
      label: "Bots' pace",
      choices: [
        [2.6, "Slow"],
        [1.4, "Steady"],
        [0.7, "Quick"],
      ],
      value: settings.pace,
      onChange: (pace) => {
        remember("pace", pace);
        act("settings", { pace });
      },
    })}
    ${h(Choice, {
      label: "Turn clock: when it runs out, a bot makes the move",
      choices: [
        [0, "Off"],
        [30, "30 s"],
        [60, "1 min"],
        [180, "3 min"],
      ],
      value: settings.clock,
      onChange: (clock) => act("settings", { clock }),
    })}
    ${settings.game !== "elevator" && toggle("sum_help", "Add up the chosen cards")}
    ${toggle("pile_view", "Allow looking through the pile")}
    ${toggle("hints", "Allow hints")}`;
}
