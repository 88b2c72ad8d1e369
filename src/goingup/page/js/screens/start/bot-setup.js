// A game against bots: how many, how good, and by which rules. The choice is remembered.
import { readStored, writeStored } from "../../support/local-storage.js";
import { t } from "../../support/words.js";
import { botSetup, goToNewTable, playBots } from "../../state/new-table.js";
import { notify } from "../../state/store.js";
import { Dialog } from "../../widgets/dialog.js";
import {
  CountingSwitch,
  DesignersOptions,
  MatchChoice,
  Options,
  RuleSets,
} from "../../widgets/house-rules.js";
import { LevelChoice } from "../../widgets/level-choice.js";
import { h, useRef, useState } from "../../widgets/markup.js";

/** @import { Info, SetOption } from "../../types.js" */

/** @param {{info: Info, game: string, onClose: () => void}} props */
export function BotSetup({ info, game, onClose }) {
  const [setup, setSetup] = useState(botSetup(info, game));
  const [problem, setProblem] = useState("");
  const [resets, setResets] = useState(0);
  const latest = useRef(setup); // a typed value is sent just before the tap that deals
  const { usual } = info.games[game];

  /** @param {Partial<typeof setup>} changes */
  function change(changes) {
    setSetup((latest.current = { ...latest.current, ...changes }));
    setProblem("");
  }

  /** @type {SetOption} */
  async function set(name, value) {
    const { [name]: _, ...others } = latest.current.options;
    const same = value === null || String(value) === String(usual[setup.bots + 1][name]);
    change({ options: same ? others : { ...others, [name]: value } });
  }

  const play = () =>
    goToNewTable(
      async (signal) => {
        const code = await playBots(info, game, signal, latest.current);
        writeStored("setups", { ...readStored("setups"), [game]: latest.current });
        return code;
      },
      (error) => setProblem(error.message),
    );
  /** @param {typeof setup.options} options @param {number | null} [players] */
  function setAll(options, players) {
    change(players ? { options, bots: players - 1 } : { options });
    setResets(resets + 1);
  }

  /** @type {Parameters<typeof DesignersOptions>[0]["onFile"]} */
  function onFile(found) {
    const { title, options } = info.games[game];
    if (found.game && found.game !== game)
      throw new Error(t("It is for {game}.", { game: info.games[found.game].title }));
    if (Object.keys(found.options).some((name) => !(name in options)))
      throw new Error(t("It sets a rule that {game} does not have.", { game: title }));
    setAll(found.options, found.players);
    notify(t("The rule file is loaded."));
  }

  const players = setup.bots + 1;
  const values = { ...usual[players], ...setup.options };
  const rules = { game: info.games[game], values, players, set };

  return h(
    Dialog,
    {
      title: info.games[game].title,
      onClose,
      foot: [
        h("p", { class: "problem", role: "status" }, problem),
        h("button", { class: "button primary", onClick: play }, t("Play bots")),
      ],
    },
    info.games[game].has_sums &&
      h(CountingSwitch, {
        on: Boolean(setup.counting),
        onChange: (counting) => change({ counting }),
      }),
    h(
      "label",
      { class: "setting" },
      h("span", {}, t("Opponents")),
      h(
        "select",
        {
          class: "number",
          value: setup.bots,
          onChange: (event) => change({ bots: Number(event.currentTarget.value) }),
        },
        Object.keys(usual).map((players) =>
          h("option", { value: Number(players) - 1 }, Number(players) - 1),
        ),
      ),
    ),
    h(LevelChoice, { info }),
    h(MatchChoice, { value: setup.match ?? 0, onChange: (match) => change({ match }) }),
    h("h3", {}, t("House rules")),
    h(RuleSets, { info, game, players, values, onPick: setAll }),
    h(Options, { key: resets, ...rules }),
    h(DesignersOptions, { ...rules, info, resets, onFile }),
    h("button", { class: "link", onClick: () => setAll({}) }, t("Back to the usual rules")),
  );
}
