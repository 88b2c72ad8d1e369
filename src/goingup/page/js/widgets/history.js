// This browser's tables and earlier games. Each of them has one row, in one of the lists.
import { readStored } from "../support/local-storage.js";
import { duration, isolated, locale, t, tn, tp } from "../support/words.js";
import { backendOf } from "../net/backends.js";
import { ownTables } from "../state/hidden-tables.js";
import { awaitsYou } from "../state/my-tables.js";
import { markSeen, stoppedTitle, unseenGame, winnerOf } from "../state/news.js";
import { mustLeave, removeGame, removeTable } from "../state/removing.js";
import { gameKey } from "../state/results.js";
import { notify } from "../state/store.js";
import { Icon } from "./art/icons.js";
import { IconButton } from "./controls.js";
import { Confirm } from "./dialog.js";
import { h, useState } from "./markup.js";
import { recordLink } from "./record-link.js";

/** @import { FinishedGame, Info, Summary } from "../types.js" */

/**
 * @typedef {object} Row
 * @property {Summary} table
 * @property {FinishedGame} [finished] the game, unless the row is for the table itself
 * @property {string} href
 * @property {string} action
 * @property {string} text
 * @property {string} [status] stands in for the date
 * @property {number} [rank] a low one goes first
 */

/** @param {Summary} table @returns {Row} */
function tableRow(table) {
  // On a shared device no one of its people is "you".
  const you = table.yours > 1 ? null : table.name;
  return {
    table,
    href: `#${table.code}`,
    action: table.unfinished ? t("Resume") : tp("verb: go to a table", "Open"),
    text: table.names.map((name) => (name === you ? t("You") : isolated(name))).join(", "),
  };
}

/** The least time left comes first. @param {Summary[]} tables @returns {Row[]} */
export const turnRows = (tables) =>
  ownTables(tables)
    .filter(awaitsYou)
    .map((table) => {
      const left = table.turn?.clock ?? null;
      if (left === null) return { ...tableRow(table), rank: Number.MAX_SAFE_INTEGER };
      const status = t("Time left: {time}", { time: duration(left) });
      return { ...tableRow(table), rank: left, status };
    });

/** @param {Summary[]} tables @returns {Row[]} */
export const unfinishedRows = (tables) =>
  ownTables(tables)
    .filter((table) => table.unfinished && !awaitsYou(table))
    .map((table) => {
      if (!table.turn || table.turn.yours) return tableRow(table);
      const status = t("Waiting for {name}.", { name: isolated(table.turn.name) });
      return { ...tableRow(table), rank: 1, status };
    });

/** Returns the slow tables that have no game on, or else the others. A table is left out while a
 * row for its last game stands for it: with nobody there but bots, or while that game is news.
 * @param {Summary[]} tables @param {{slow: boolean}} which @returns {Row[]} */
export const idleRows = (tables, { slow }) =>
  ownTables(tables)
    .filter((table) => !table.unfinished && table.slow === slow)
    .filter((table) => !(table.over && (table.people === 1 || unseenGame(table))))
    .map(tableRow);

/** @param {FinishedGame} game @param {number | null} you */
function endingOf(game, you) {
  if (game.stopped) return stoppedTitle(game.stopped, game.names, you);
  const winner = winnerOf(game);
  if (winner === null) return t("A tie");
  return winner === you ? t("You won") : t("{name} won", { name: isolated(game.names[winner]) });
}

/** @param {Summary[]} tables @returns {Row[]} */
export function gameRows(tables) {
  const [results, hidden] = [readStored("results"), new Set(readStored("hiddenGames"))];
  return tables.flatMap((table) =>
    table.games
      .filter(({ number }) => !hidden.has(gameKey(table.code, number)))
      .map((finished) => {
        const key = gameKey(table.code, finished.number);
        // The table no longer knows the seat of somebody who has left it.
        const seat = finished.seat ?? (finished.played ? null : results[key]?.seat) ?? null;
        let text = endingOf(finished, seat);
        if (finished.covered || finished.helped.includes(seat ?? -1)) text += ` · ${t("helped")}`;
        const href = seat === null ? `#replay/${key}` : `#replay/${key}/${seat}`;
        return { table, finished, href, action: tp("verb: step through a game", "Replay"), text };
      }),
  );
}

/** Parts the rows of finished games into those that are news and the rest. @param {Row[]} rows */
export function partNews(rows) {
  const isNews = (/** @type {Row} */ { table, finished }) =>
    finished === table.games[0] && unseenGame(table);
  // While the table still shows that game, it is where the places and the rematch are.
  const toTable = (/** @type {Row} */ row) => {
    const { href, action } = tableRow(row.table);
    return row.table.over ? { ...row, href, action } : row;
  };
  return { news: rows.filter(isNews).map(toTable), earlier: rows.filter((row) => !isNews(row)) };
}

/** @param {Row} row */
const dateOf = ({ table, finished }) => finished?.ended ?? table.updated;

/** Returns the words that ask before a row is removed. @param {Row} row */
function removal({ table, finished }) {
  const here = backendOf(table.code).storedHere;
  const action = here ? t("Delete") : t("Remove");
  if (finished) {
    const question = here
      ? t("Delete this game from this device, for good?")
      : t("Take this game off your list? Anybody else who played it keeps it.");
    return { action, question, detail: t("It will no longer count in your progress.") };
  }
  const detail = table.games.length ? t("The table's finished games stay listed.") : undefined;
  if (here) {
    const question = table.unfinished
      ? t("Delete this game from this device, for good?")
      : t("Delete this table from this device?");
    return { action, question, detail };
  }
  if (mustLeave(table)) {
    const question = t("Give up your seat at this table? A bot plays out your hand.");
    return { action: t("Leave the table"), question, detail };
  }
  const question = t("Take this table off your list? It comes back if you are dealt in again.");
  return { action, question, detail };
}

/** @param {{info: Info, row: Row, onClose: () => void}} props */
function ConfirmRemoval({ info, row, onClose }) {
  const { table, finished, text } = row;
  const { question, ...words } = removal(row);
  function onYes() {
    if (finished) markSeen(table.code, finished.number);
    (finished ? removeGame(table, finished.number) : removeTable(table)).catch(notify);
  }
  // The sheet may cover the row, so it says which one was tapped.
  const which = `${info.games[(finished ?? table).game].title} · ${text}`;
  return h(Confirm, { ...words, question: `${which}. ${question}`, onYes, onClose });
}

/** @param {{info: Info, row: Row, onRemove?: () => void}} props */
function HistoryRow({ info, row, onRemove }) {
  const { table, finished, href, action, text, status } = row;
  const date = new Date(dateOf(row) * 1000);
  const when = status ?? date.toLocaleString(locale(), { dateStyle: "medium", timeStyle: "short" });
  return h(
    "li",
    {},
    h(
      "a",
      { href, onClick: () => finished && markSeen(table.code, finished.number) },
      h(
        "span",
        { class: "text-block" },
        h("strong", {}, info.games[(finished ?? table).game].title),
        h("small", {}, `${text} · ${when}`),
      ),
      h("span", { class: "history-action" }, action),
    ),
    finished &&
      h(
        "a",
        {
          class: "icon-button",
          ...recordLink(table.code, finished.number),
          "aria-label": t("Download the record"),
          title: t("Download the record"),
        },
        h(Icon, { name: "download" }),
      ),
    onRemove && h(IconButton, { icon: "bin", label: removal(row).action, onClick: onRemove }),
  );
}

/** A list that shows its first few rows, and the rest on asking.
 * @param {{info: Info, title: string, rows: Row[], few: number, readOnly?: boolean}} props */
export function History({ info, title, rows, few, readOnly }) {
  const [all, setAll] = useState(false);
  const [removing, setRemoving] = useState(/** @type {Row | null} */ (null));
  const sorted = [...rows].sort((a, b) => (a.rank ?? 0) - (b.rank ?? 0) || dateOf(b) - dateOf(a));
  const shown = sorted.slice(0, all ? Infinity : few);
  const items = shown.map((row) => {
    const onRemove = readOnly ? undefined : () => setRemoving(row);
    return h(HistoryRow, { key: row.href, info, row, onRemove });
  });
  const more = rows.length - shown.length;
  if (!rows.length) return null;
  return [
    h(
      "section",
      { class: "history", "aria-label": title },
      h("h2", {}, title),
      h("ul", {}, items),
      more > 0 &&
        h(
          "button",
          { class: "link", onClick: () => setAll(true) },
          tn("Show {count} more", "Show {count} more", more),
        ),
    ),
    removing && h(ConfirmRemoval, { info, row: removing, onClose: () => setRemoving(null) }),
  ];
}
