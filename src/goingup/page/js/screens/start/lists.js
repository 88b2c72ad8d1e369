// The start page's lists, which a newcomer does not load.
import { t } from "../../support/words.js";
import { useRatingWhenIdle } from "../../state/background-rating.js";
import {
  gameRows,
  History,
  idleRows,
  partNews,
  turnRows,
  unfinishedRows,
} from "../../widgets/history.js";
import { h } from "../../widgets/markup.js";

/** @import { Info, Summary } from "../../types.js" */

/** What may need the player. The news leads, since the most urgent turn is already at the top.
 * @param {{info: Info, tables: Summary[]}} props */
export function CurrentLists({ info, tables }) {
  useRatingWhenIdle(tables);
  const { news } = partNews(gameRows(tables));
  const waiting = idleRows(tables, { slow: true });
  return [
    h(History, { info, title: t("While you were away"), rows: news, few: 3 }),
    h(History, { info, title: t("Your turn"), rows: turnRows(tables), few: Infinity }),
    h(History, { info, title: t("Waiting for a deal"), rows: waiting, few: 2 }),
    h(History, { info, title: t("Unfinished games"), rows: unfinishedRows(tables), few: 2 }),
  ];
}

/** All the rest. @param {{info: Info, tables: Summary[]}} props */
export function PastLists({ info, tables }) {
  const { earlier } = partNews(gameRows(tables));
  const idle = idleRows(tables, { slow: false });
  return [
    h(History, { info, title: t("Tables between games"), rows: idle, few: 2 }),
    h(History, { info, title: t("Earlier games"), rows: earlier, few: 6 }),
  ];
}
