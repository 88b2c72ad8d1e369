import { makeTable, playBots, requestJson } from "../api.js";
import { CardRow } from "../art/card.js";
import { Dial } from "../art/dial.js";
import { isMissing, noteMissing, recall, remember } from "../memory.js";
import { Choice, Dialog, FileButton } from "../parts/controls.js";
import { notify } from "../parts/notice.js";
import { RulesDialog } from "../parts/rules.js";
import { capital, field, h, html, submit, useEffect, useRef, useState } from "../ui.js";
import { NameForm } from "./join.js";

/** @typedef {import("../types.js").Info} Info @typedef {import("../types.js").Summary} Summary */

const LISTED_TABLES = 12;
/** @type {Record<string, [line: string, cards: string[]]>} */
const BLURBS = {
  elevator: ["Climb and fall in red and black, and don't get stuck.", ["7S", "QH", "AC"]],
  "eleventh-floor": ["Rock, paper, scissors, with sums and special powers.", ["R4", "P7", "S10"]],
  "elevator-buttons": [
    "The simple one, for children: beat the suit and add up.",
    ["P1", "S2", "R3"],
  ],
};

/** @param {{info: Info, onRecord: (file: Blob) => void}} props */
export function StartScreen({ info, onRecord }) {
  const [level, setLevel] = useState(recall("level"));
  const [naming, setNaming] = useState("");
  const [reading, setReading] = useState("");
  const [code, setCode] = useState("");
  const making = useRef(false);
  useEffect(() => void (document.title = "Going Up"), []);

  /** @param {() => Promise<string>} make */
  async function open(make) {
    if (making.current) return;
    making.current = true;
    await make().then((made) => (location.hash = made), notify);
    making.current = false;
  }

  const games = Object.entries(info.games).map(
    ([game, { title }]) => html`
      <section class="panel game-tile" aria-label=${title}>
        <div class="fan" aria-hidden="true">${h(CardRow, { cards: BLURBS[game][1] })}</div>
        <div>
          <h2>${title}</h2>
          <p>${BLURBS[game][0]}</p>
        </div>
        <div class="buttons">
          <button class="button primary" onClick=${() => open(() => playBots(info, game))}>Play bots <small>${level}</small></button>
          <button class="button" onClick=${() => setNaming(game)}>Play friends</button>
        </div>
        <div class="links">
          <a href="#learn/${game}">Learn in one hand</a>
          <button class="link" onClick=${() => setReading(game)}>Rules</button>
        </div>
      </section>`,
  );

  const typed =
    code
      .split("#")
      .pop()
      ?.replace(/[^a-z0-9]/gi, "") ?? "";
  return html`
    <main class="page start">
      <div class="hero">
        ${h(Dial, { reading: { floor: 11, label: "11", low: 0, high: 30 }, up: true })}
        <h1>Going Up</h1>
        <p>Three card games. Be the first to empty your hand.</p>
      </div>
      ${h(History, { info, unfinished: true })}
      <div class="game-tiles">${games}</div>
      <div class="panel start-tools">
        ${h(Choice, {
          label: "Bots play",
          choices: info.levels.map(
            (each) => /** @type {[string, string]} */ ([each, capital(each)]),
          ),
          value: level,
          onChange: (chosen) => {
            remember("level", chosen);
            setLevel(chosen);
          },
        })}
        <form onSubmit=${submit(() => typed && (location.hash = typed.toUpperCase()))}>
          <label for="code">Have a table code?</label>
          <div class="joined">
            <input id="code" value=${code} required autocomplete="off" autocapitalize="characters"
              spellcheck=${false} onInput=${(/** @type {Event} */ event) => setCode(field(event).value)} />
            <button class="button">Join</button>
          </div>
        </form>
        <div>
          <p class="label">Have a saved game?</p>
          ${h(FileButton, { label: "Open a record", onFile: onRecord })}
        </div>
      </div>
      ${h(History, { info, unfinished: false })}
      <p class="quiet credit">
        Elevator is by Daniel Manship. Eleventh Floor and Elevator Buttons are by Pilatch Card Games.
      </p>
      ${
        naming &&
        h(
          Dialog,
          { title: info.games[naming].title, onClose: () => setNaming("") },
          h(NameForm, {
            info,
            action: "Open a table",
            onName: () => open(() => makeTable({ game: naming })),
          }),
        )
      }
      ${
        reading &&
        h(RulesDialog, {
          info,
          game: reading,
          rules: info.games[reading].rules,
          onClose: () => setReading(""),
        })
      }
    </main>`;
}

/** @type {Map<string, Promise<Summary | null>>} */
const asking = new Map();

/** Both lists want the same tables at the same moment. @param {string} code */
function summaryOf(code) {
  const summary =
    asking.get(code) ??
    requestJson(`tables/${code}`)
      .catch((error) => void (error.code === "no-such-table" && noteMissing(code)))
      .finally(() => asking.delete(code));
  asking.set(code, summary);
  return summary;
}

/** This browser's unfinished tables, or its earlier games. @param {{info: Info, unfinished: boolean}} props */
function History({ info, unfinished }) {
  const [tables, setTables] = useState(/** @type {Summary[]} */ ([]));
  const [all, setAll] = useState(false);
  useEffect(() => {
    const codes = Object.keys(recall("tokens"))
      .slice(all ? 0 : -LISTED_TABLES)
      .filter((code) => !isMissing(code));
    Promise.all(codes.map(summaryOf)).then((found) => setTables(found.filter((each) => !!each)));
  }, [all]);

  const rows = tables.flatMap(({ code, game, names, updated, games, ...table }) =>
    unfinished
      ? table.unfinished && recall("tokens")[code]
        ? [{ href: `#${code}`, game, when: updated, text: names.join(", "), action: "Resume" }]
        : []
      : games.map(({ number, game, names, places, ended }) => ({
          href: `#replay/${code}/${number}/${Math.max(names.indexOf(recall("name")), 0)}`,
          game,
          when: ended,
          text: `${names.filter((_, seat) => places[seat] === 1).join(" and ")} won`,
          action: "Replay",
        })),
  );
  const shown = rows.sort((a, b) => b.when - a.when).slice(0, all ? Infinity : unfinished ? 2 : 6);
  const more =
    !all && (shown.length < rows.length || Object.keys(recall("tokens")).length > LISTED_TABLES);
  const title = unfinished ? "Unfinished tables" : "Earlier games";
  const date = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
  return (
    rows.length > 0 &&
    html`
      <section class="history" aria-label=${title}>
        <h2>${title}</h2>
        <ul>
          ${shown.map(
            ({ href, game, when, text, action }) => html`
              <li><a href=${href}>
                <span class="who">
                  <strong>${info.games[game].title}</strong>
                  <small>${date.format(when * 1000)} · <bdi>${text}</bdi></small>
                </span>
                <span class="go">${action}</span>
              </a></li>`,
          )}
        </ul>
        ${more && html`<button class="link" onClick=${() => setAll(true)}>Show all</button>`}
      </section>`
  );
}
