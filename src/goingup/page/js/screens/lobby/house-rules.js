// The host's choice of house rules for the next game.
import { t } from "../../support/words.js";
import { notify } from "../../state/store.js";
import { DesignersOptions, Options, RuleSets } from "../../widgets/house-rules.js";
import { h, useState } from "../../widgets/markup.js";

/** @import { Room, SetOption } from "../../types.js" */

/** Waits for what has been typed to be answered, and goes to any of it that was refused.
 * @param {Room} room */
export async function typedOptionsTaken({ ask }) {
  await ask("ping");
  await new Promise((drawn) => setTimeout(drawn));
  const box = document.querySelector('[data-sends][aria-invalid="true"]');
  if (!(box instanceof HTMLElement)) return true;
  for (const fold of document.querySelectorAll("details")) fold.open ||= fold.contains(box);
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

  /** @type {Parameters<typeof DesignersOptions>[0]["onFile"]} */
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
  const rules = { game: info.games[game], values, players, set };
  return [
    h(RuleSets, { info, game, players, values, onPick: (options) => setAll({ options }) }),
    h(Options, { key: `${game} ${resets}`, ...rules }),
    h(DesignersOptions, { key: game, ...rules, info, resets, onFile }),
    h(
      "div",
      { class: "buttons" },
      h(
        "button",
        { class: "button", onClick: () => setAll({ options: {} }) },
        t("Back to the usual rules"),
      ),
    ),
  ];
}
