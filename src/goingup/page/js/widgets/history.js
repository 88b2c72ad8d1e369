// This browser's tables and earlier games.
import { duration, isolated, locale, t, tn } from "../support/words.js";
import { Icon } from "./art/icons.js";
import { h, useState } from "./markup.js";
import { recordLink } from "./record-link.js";

/** @import { Info, Summary } from "../types.js" */

/**
 * @typedef {{href: string, game: string, when: number, text: string,
 *   record?: ReturnType<typeof recordLink>, status?: string, rank?: number}}
 *   Row `status` stands in for the date, and a low `rank` goes first.
 */

/** A game against bots is always yours to move, and would bury those where it matters.
 * @param {Summary} table */
const awaitsYou = ({ turn }) => Boolean(turn?.yours && (!turn.alone || turn.clock !== null));

/** @param {Summary} table @returns {Row} */
const rowOf = ({ code, game, updated, names, name }) => ({
  href: `#${code}`,
  game,
  when: updated,
  text: names.map((each) => (each === name ? t("You") : isolated(each))).join(", "),
});

/** The least time left comes first. @param {Summary[]} tables @returns {Row[]} */
export const turnRows = (tables) =>
  tables.filter(awaitsYou).map((table) => {
    const left = table.turn?.clock ?? null;
    if (left === null) return { ...rowOf(table), rank: Number.MAX_SAFE_INTEGER };
    return {
      ...rowOf(table),
      rank: left,
      status: t("Time left: {time}", { time: duration(left) }),
    };
  });

/** @param {Summary[]} tables @param {boolean} unfinished @returns {Row[]} */
export const tableRows = (tables, unfinished) =>
  tables
    .filter((table) => table.you !== null && table.unfinished === unfinished && !awaitsYou(table))
    .map((table) => {
      if (!table.turn || table.turn.yours) return rowOf(table);
      const status = t("Waiting for {name}.", { name: isolated(table.turn.name) });
      return { ...rowOf(table), rank: 1, status };
    });

/** @param {Summary[]} tables @returns {Row[]} */
export const gameRows = (tables) =>
  tables.flatMap(({ code, games }) =>
    games.map(({ number, game, names, places, ended, seat, helped }) => {
      const winner = places.indexOf(1);
      let text =
        winner === seat ? t("You won") : t("{name} won", { name: isolated(names[winner]) });
      if (places.lastIndexOf(1) !== winner) text = t("A tie");
      if (helped.includes(seat ?? -1)) text += ` · ${t("helped")}`;
      const href = `#replay/${code}/${number}${seat === null ? "" : `/${seat}`}`;
      return { href, game, when: ended, text, record: recordLink(code, number) };
    }),
  );

/** The newest few, and the rest on asking.
 * @param {{info: Info, title: string, action: string, rows: Row[], few: number}} props */
export function History({ info, title, action, rows, few }) {
  const [all, setAll] = useState(false);
  const sorted = [...rows].sort((a, b) => (a.rank ?? 0) - (b.rank ?? 0) || b.when - a.when);
  const shown = sorted.slice(0, all ? Infinity : few);
  const date = new Intl.DateTimeFormat(locale(), { dateStyle: "medium", timeStyle: "short" });
  const items = shown.map(({ href, game, when, text, record, status }) =>
    h(
      "li",
      { key: href },
      h(
        "a",
        { href },
        h(
          "span",
          { class: "text-block" },
          h("strong", {}, info.games[game].title),
          h("small", {}, `${text} · ${status ?? date.format(when * 1000)}`),
        ),
        h("span", { class: "history-action" }, action),
      ),
      record &&
        h(
          "a",
          {
            class: "icon-button",
            ...record,
            "aria-label": t("Download the record"),
            title: t("Download the record"),
          },
          h(Icon, { name: "download" }),
        ),
    ),
  );
  const more = rows.length - shown.length;
  return (
    rows.length > 0 &&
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
    )
  );
}
