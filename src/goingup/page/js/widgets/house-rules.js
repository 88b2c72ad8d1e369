// The controls for a game's options, at a table and against bots.
import { capital, t, tp } from "../support/words.js";
import { upload } from "../net/requests.js";
import { notify } from "../state/store.js";
import { Choice, FileButton, IconButton, Switch } from "./controls.js";
import { field, h, useState } from "./markup.js";

/** @import { GameInfo, Info, Option, SetOption, Value } from "../types.js" */

/** A typed option. What is typed stays in the box until it has been taken.
 * @param {{name: string, option: Option, value: Value, set: SetOption}} props */
function TypedOption({ name, option: { label, least, most }, value, set }) {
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
  return [
    h(
      "label",
      { class: "setting" },
      h("span", {}, label),
      h("input", {
        class: "number",
        inputmode: "numeric",
        placeholder: `${least}–${most}`,
        "data-sends": true,
        value: draft ?? String(value),
        "aria-invalid": Boolean(problem),
        onChange: send,
        onInput: (event) => setDraft(event.currentTarget.value),
      }),
    ),
    h("p", { class: "problem", role: "status" }, problem),
  ];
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
    return h(
      "div",
      { class: "cost" },
      h("span", {}, label),
      step("minus", less, shown[at] - 1),
      h("output", { "aria-label": label }, shown[at] || zero),
      step("plus", more, shown[at] + 1),
    );
  });
  return h("fieldset", { class: "costs" }, h("legend", {}, legend), steppers);
}

/**
 * @typedef {{value: (number | string)[], most: number, set: (value: Value) => Promise<unknown>}}
 *   Listed
 */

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

/** @param {{on: boolean, onChange: (on: boolean) => unknown}} props */
export const CountingSwitch = (props) =>
  h(Switch, { label: t("Practise adding: count the dots and say the sum"), ...props });

/** @param {{value: number, onChange: (wins: number) => unknown}} props */
export const MatchChoice = (props) =>
  h(Choice, {
    label: t("Play a match, to this many wins"),
    choices: [[0, t("No match")], ...[2, 3, 5].map((wins) => [wins, wins])],
    ...props,
  });

/**
 * @typedef {{game: GameInfo, values: Record<string, Value>, players: number, set: SetOption}}
 *   Rules
 */

/** A row for each option that a family may want. @param {Rules} props */
export const Options = (props) => optionRows(props, false);

/** The other options and the rule file, folded away. It starts open if any of them is set.
 * `resets` counts the times that all the options were set at once, which clears what was typed.
 * @param {Rules & {info: Info, resets: number, onFile: (found: {game: string | null,
 *   players: number | null, options: Record<string, Value>}) => void | Promise<void>}} props */
export function DesignersOptions({ info, resets, onFile, ...rules }) {
  const { game, values, players } = rules;
  const [open] = useState(() =>
    Object.entries(game.options).some(
      ([name, option]) => option.for_designers && values[name] !== game.usual[players][name],
    ),
  );
  /** @param {File} file */
  const load = (file) =>
    upload("rule-file", file, info)
      .then(onFile)
      .catch((error) => notify(t("That rule file cannot be used. {why}", { why: error.message })));
  return h(
    "details",
    { class: "designers", open },
    h("summary", {}, t("For rule designers")),
    h("div", { key: resets }, optionRows(rules, true)),
    h("div", { class: "buttons" }, h(FileButton, { label: t("Load a rule file"), onFile: load })),
  );
}

/** @param {Rules} rules @param {boolean} forDesigners */
const optionRows = ({ game, values, players, set }, forDesigners) =>
  Object.entries(game.options).map(([name, option]) => {
    if (option.for_designers !== forDesigners) return null;
    const { kind, label } = option;
    const value = values[name];
    const onChange = (/** @type {Value} */ chosen) => set(name, chosen).catch(notify);
    if (kind === "switch") return h(Switch, { key: name, label, on: Boolean(value), onChange });
    if (Array.isArray(value)) {
      const listed = { key: name, value, most: option.most, set: onChange };
      return kind === "costs" ? h(Costs, listed) : h(HeadStart, { ...listed, label, players });
    }
    if (kind !== "choice") return h(TypedOption, { key: name, name, option, value, set });
    const choices = Object.entries(option.choices).map(([each, text]) => [each, capital(text)]);
    return h(Choice, { key: name, label, choices, value, onChange });
  });

/**
 * Whole sets of house rules: the published ones, and those with a name.
 * @param {{info: Info, game: string, players: number, values: Record<string, Value>,
 *   onPick: (options: Record<string, Value>, players: number | null) => unknown}} props
 */
export function RuleSets({ info, game, players, values, onPick }) {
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
  return (
    named.length > 0 &&
    h(Choice, {
      label: t("Play by"),
      choices: sets.map((each) => [
        each,
        each.line
          ? h("span", { class: "text-block" }, h("strong", {}, each.title), " ", each.line)
          : each.title,
      ]),
      value: inForce,
      onChange: ({ options, players }) => onPick(options, players),
    })
  );
}
