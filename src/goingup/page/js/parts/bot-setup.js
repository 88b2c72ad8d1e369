// A game against bots: how many, how good, and by which rules. The choice is remembered.
import { botSetup, playBots } from "../api.js";
import { recall, remember } from "../memory.js";
import { field, h, html, useRef, useState } from "../ui.js";
import { levelName, t, tp } from "../words.js";
import { Choice, Dialog } from "./controls.js";
import { CountingSwitch, Options } from "./settings.js";

/** On the tile of the children's game, where a parent will see it.
 * @param {{info: import("../types.js").Info, game: string}} props */
export function TileCounting({ info, game }) {
  const [, redraw] = useState({});
  const setup = botSetup(info, game);
  return h(CountingSwitch, {
    on: Boolean(setup.counting),
    onChange: (counting) => {
      remember("setups", { ...recall("setups"), [game]: { ...setup, counting } });
      redraw({});
    },
  });
}

/** @param {{info: import("../types.js").Info, game: string, onClose: () => void}} props */
export function BotSetup({ info, game, onClose }) {
  const [setup, setSetup] = useState(botSetup(info, game));
  const [level, setLevel] = useState(recall("level"));
  const [problem, setProblem] = useState("");
  const [resets, setResets] = useState(0);
  const latest = useRef(setup); // a typed value is sent just before the tap that deals
  const { usual } = info.games[game];

  /** @param {Partial<typeof setup>} changes */
  function change(changes) {
    setSetup((latest.current = { ...latest.current, ...changes }));
    setProblem("");
  }

  /** @type {import("./settings.js").SetOption} */
  async function set(name, value) {
    const { [name]: _, ...others } = latest.current.options;
    const same = value === null || String(value) === String(usual[setup.bots + 1][name]);
    change({ options: same ? others : { ...others, [name]: value } });
  }

  const play = () =>
    playBots(info, game, latest.current).then(
      (code) => {
        remember("setups", { ...recall("setups"), [game]: latest.current });
        location.hash = code;
      },
      (error) => setProblem(error.message),
    );
  const reset = () => {
    change({ options: {} });
    setResets(resets + 1);
  };

  return h(
    Dialog,
    {
      title: info.games[game].title,
      onClose,
      foot: html`
        <p class="problem" role="status">${problem}</p>
        <button class="button primary" onClick=${play}>${t("Play bots")}</button>`,
    },
    html`
      ${game !== "elevator" && h(CountingSwitch, { on: Boolean(setup.counting), onChange: (counting) => change({ counting }) })}
      <label class="setting">
        <span>${t("Opponents")}</span>
        <select class="number" value=${setup.bots}
          onChange=${(/** @type {Event} */ event) => change({ bots: Number(field(event).value) })}>
          ${Object.keys(usual).map((players) => html`<option value=${Number(players) - 1}>${Number(players) - 1}</option>`)}
        </select>
      </label>
      ${h(Choice, {
        label: tp("before Easy, Medium, Hard", "Bots play"),
        choices: info.levels.map(
          (each) => /** @type {[string, string]} */ ([each, levelName(each)]),
        ),
        value: level,
        onChange: (chosen) => {
          remember("level", chosen);
          setLevel(chosen);
        },
      })}
      <h3>${t("House rules")}</h3>
      ${h(Options, { key: resets, game: info.games[game], values: { ...usual[setup.bots + 1], ...setup.options }, players: setup.bots + 1, set })}
      <button class="link" onClick=${reset}>${t("Back to the usual rules")}</button>`,
  );
}
