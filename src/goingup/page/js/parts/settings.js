// The host's settings: house rules for the next game, and those that apply at once.
import { upload } from "../api.js";
import { remember } from "../memory.js";
import { field, h, html, useState } from "../ui.js";
import { capital, t, tp } from "../words.js";
import { ClockChoice } from "./clock.js";
import { Choice, FileButton, IconButton, Switch } from "./controls.js";
import { notify } from "./notice.js";

/** @typedef {import("../types.js").Room} Room */

/** @typedef {import("../types.js").Value} Value */
/** @typedef {(name: string, value: Value | null) => Promise<void>} SetOption null for the usual */

/** A typed option. What is typed stays in the box until it has been taken.
 * @param {{name: string, option: import("../types.js").Option, value: Value, set: SetOption}} props */
function Typed({ name, option: { label }, value, set }) {
  const [draft, setDraft] = useState(/** @type {string | null} */ (null));
  const [problem, setProblem] = useState("");
  const send = (/** @type {Event} */ event) => {
    const typed = field(event).value;
    set(name, typed.trim() || null).then(
      () => {
        setDraft((now) => (now === typed ? null : now));
        setProblem("");
      },
      (error) => setProblem(error.message),
    );
  };
  return html`
    <label class="setting">
      <span>${label}</span>
      <input class="number" inputmode="numeric" data-sends
        value=${draft ?? String(value)} aria-invalid=${Boolean(problem)} onChange=${send}
        onInput=${(/** @type {Event} */ event) => setDraft(field(event).value)} />
    </label>
    <p class="problem" role="status">${problem}</p>`;
}

/** A stepper for each of a list of numbers. Quick taps add up, without waiting for the table.
 * @param {{legend: string, rows: {label: string, less: string, more: string}[], values: number[],
 *   most: number, zero: string, set: (values: number[]) => Promise<unknown>}} props */
function Steppers({ legend, rows, values, most, zero, set }) {
  const [draft, setDraft] = useState(/** @type {number[] | null} */ (null));
  const shown = draft ?? values;
  const steppers = rows.map(({ label, less, more }, at) => {
    /** @param {"minus" | "plus"} icon @param {string} label @param {number} value */
    function step(icon, label, value) {
      const next = shown.map((each, index) => (index === at ? value : each));
      const onClick = () => {
        setDraft(next);
        set(next).then(() => setDraft((now) => (now === next ? null : now)));
      };
      return h(IconButton, { icon, label, onClick, off: value < 0 || value > most, repeats: true });
    }
    return html`
      <div class="cost">
        <span>${label}</span>
        ${step("minus", less, shown[at] - 1)}
        <output aria-label=${label}>${shown[at] || zero}</output>
        ${step("plus", more, shown[at] + 1)}
      </div>`;
  });
  return html`<fieldset class="costs"><legend>${legend}</legend>${steppers}</fieldset>`;
}

/** @typedef {{value: (number | string)[], most: number, set: (value: Value) => Promise<unknown>}} Listed */

/** One step below the lowest price, a power is off. @param {Listed} props */
function Costs({ value, most, set }) {
  const powers = [t("Flip"), t("Bury"), t("Extra"), t("Swap"), t("Scatter")];
  return h(Steppers, {
    legend: t("What each power costs, in direction cards. Go below 1 to switch it off."),
    rows: powers.map((power, at) => ({
      label: power,
      less:
        value[at] === 1 ? t("Switch {power} off", { power }) : t("Make {power} cheaper", { power }),
      more:
        value[at] === "off"
          ? t("Switch {power} on", { power })
          : t("Make {power} dearer", { power }),
    })),
    values: value.map((cost) => Number(cost) || 0),
    most,
    zero: tp("a power that cannot be bought", "Off"),
    set: (costs) => set(costs.map((cost) => cost || "off")),
  });
}

/** Entries for players who have not sat down yet stay in view, to be changed too.
 * @param {Listed & {label: string, players: number}} props */
function HeadStart({ label, value, players, most, set }) {
  const length = Math.max(players, ...value.map((cards, at) => (cards ? at + 1 : 0)));
  const values = Array.from({ length }, (_, at) => Number(value[at] ?? 0));
  return h(Steppers, {
    legend: label,
    rows: values.map((_, at) => ({
      label: t("Player {turn}", { turn: at + 1 }),
      less: t("A smaller head start for player {turn}", { turn: at + 1 }),
      more: t("A bigger head start for player {turn}", { turn: at + 1 }),
    })),
    values,
    most,
    zero: "0",
    set: (cards) => set(cards.some(Boolean) ? cards : []),
  });
}

/** @param {import("../types.js").TableFrame} table */
export const isCounting = ({ settings }) => settings.counting && settings.game !== "elevator";

/** @param {{on: boolean, onChange: (on: boolean) => unknown}} props */
export const CountingSwitch = (props) =>
  h(Switch, { label: t("Practise adding: count the dots and say the sum"), ...props });

/** A row for each of a game's options.
 * @param {{game: import("../types.js").GameInfo, values: Record<string, Value>, players: number,
 *   set: SetOption}} props */
export const Options = ({ game, values, players, set }) =>
  Object.entries(game.options).map(([name, option]) => {
    const { kind, label } = option;
    const value = values[name];
    const onChange = (/** @type {Value} */ chosen) => set(name, chosen).catch(notify);
    if (kind === "switch") return h(Switch, { key: name, label, on: Boolean(value), onChange });
    if (Array.isArray(value)) {
      const listed = { key: name, value, most: option.most, set: onChange };
      return kind === "costs" ? h(Costs, listed) : h(HeadStart, { ...listed, label, players });
    }
    if (kind !== "choice") return h(Typed, { key: name, name, option, value, set });
    const choices = Object.entries(option.choices).map(
      ([each, text]) => /** @type {[string, string]} */ ([each, capital(text)]),
    );
    return h(Choice, { key: name, label, choices, value, onChange });
  });

/**
 * Whole sets of house rules: the published ones, those with a name, and a file's.
 * @param {{info: import("../types.js").Info, game: string, players: number,
 *   values: Record<string, Value>, onPick: (options: Record<string, Value>, players: number | null) => unknown,
 *   onFile: (found: {game: string | null, players: number | null, options: Record<string, Value>}) => void | Promise<void>}} props
 */
export function RuleSets({ info, game, players, values, onPick, onFile }) {
  const { rule_sets: named = [], usual } = info.games[game];
  const sets = [
    { name: "", title: t("Published rules"), line: "", players: null, options: {} },
    ...named,
  ];
  const inForce = sets.find(({ options }) =>
    Object.entries({ ...usual[players], ...options }).every(
      ([name, value]) => String(value) === String(values[name]),
    ),
  );
  /** @param {File} file */
  const load = (file) =>
    upload("rule-file", file, info)
      .then(onFile)
      .catch((error) => notify(t("That rule file cannot be used. {why}", { why: error.message })));
  return html`
    ${
      named.length > 0 &&
      h(Choice, {
        label: t("Play by"),
        choices: sets.map(
          (each) =>
            /** @type {[unknown, any]} */ ([
              each,
              each.line
                ? html`<span class="who"><strong>${each.title}</strong> ${each.line}</span>`
                : each.title,
            ]),
        ),
        value: inForce,
        onChange: ({ options, players }) => onPick(options, players),
      })
    }
    <div class="buttons">${h(FileButton, { label: t("Load a rule file"), onFile: load })}</div>`;
}

/** Waits for what has been typed to be answered, and goes to any of it that was refused.
 * @param {Room} room */
export async function typedOptionsTaken({ ask }) {
  await ask("ping");
  await new Promise((drawn) => setTimeout(drawn));
  const box = document.querySelector('[data-sends][aria-invalid="true"]');
  if (!(box instanceof HTMLElement)) return true;
  box.closest("details")?.setAttribute("open", "");
  box.focus();
  box.scrollIntoView({ block: "center" });
  notify(t("Put this house rule right before you deal."));
  return false;
}

/** @param {{room: Room}} props */
export function HouseRules({ room }) {
  const { info, table, act } = room;
  const { game } = table.settings;
  const [resets, setResets] = useState(0);
  /** @param {{game?: string, options: Record<string, unknown>}} changes */
  const setAll = (changes) => act("settings", changes).then(() => setResets(resets + 1));

  const players = Math.max(table.players.length, 2);
  const values = table.options;

  /** @type {Parameters<typeof RuleSets>[0]["onFile"]} */
  async function onFile(found) {
    await room.ask("settings", { game: found.game ?? game, options: found.options });
    setResets(resets + 1);
    notify(
      found.players && found.players !== table.players.length
        ? t("The rule file is loaded. It was made for {players} players.", {
            players: found.players,
          })
        : t("The rule file is loaded."),
    );
  }

  /** @type {SetOption} */
  const set = (name, value) => room.ask("set-option", { name, value });
  return html`
    ${h(RuleSets, { info, game, players, values, onPick: (options) => setAll({ options }), onFile })}
    ${h(Options, { key: `${game} ${resets}`, game: info.games[game], values, players, set })}
    <div class="buttons">
      <button class="button" onClick=${() => setAll({ options: {} })}>${t("Back to the usual rules")}</button>
    </div>`;
}

/** @param {{room: Room}} props */
export function TableSettings({ room }) {
  const { table, act } = room;
  const { settings } = table;
  /** @param {"sum_help" | "pile_view" | "hints"} name @param {string} label */
  const toggle = (name, label) =>
    h(Switch, { label, on: settings[name], onChange: (on) => act("settings", { [name]: on }) });
  return html`
    ${h(Choice, {
      label: t("Bots' pace"),
      choices: [
        [2.6, t("Slow")],
        [1.4, t("Steady")],
        [0.7, t("Quick")],
      ],
      value: settings.pace,
      onChange: (pace) => {
        remember("pace", pace);
        act("settings", { pace });
      },
    })}
    ${h(ClockChoice, { room })}
    ${
      settings.game !== "elevator" && [
        h(CountingSwitch, {
          on: settings.counting,
          onChange: (counting) => act("settings", { counting }),
        }),
        !settings.counting && toggle("sum_help", t("Add up the chosen cards")),
      ]
    }
    ${toggle("pile_view", t("Allow looking through the pile"))}
    ${toggle("hints", t("Allow hints"))}`;
}

/** @param {{room: Room}} props */
export const Lock = ({ room: { table, act } }) =>
  h(Switch, {
    label: t("Lock the table, so that nobody new joins or watches"),
    on: table.settings.locked,
    onChange: (locked) => act("settings", { locked }),
  });
