// Whole sentences with named blanks, in this visitor's language (see words/catalogues.py).
import { signal } from "../../vendor/signals-core.js";
import { LANGUAGES } from "./languages.js";
import { readStored } from "./local-storage.js";

/** @import { Info } from "../types.js" */

/** @typedef {Record<string, string | number>} Blanks */

/** @typedef {Pick<Info, "sentences" | "plural_forms">} Catalogue */

const catalogue = signal(/** @type {Catalogue} */ ({ sentences: {}, plural_forms: [] }));

/** The one that was chosen here, or else the browser's first that we have. */
export const language = () =>
  readStored("language") ||
  navigator.languages.flatMap((tag) => [tag, tag.split("-")[0]]).find((tag) => tag in LANGUAGES) ||
  "en";

/** @param {Catalogue} loaded */
export function setCatalogue(loaded) {
  catalogue.value = loaded;
  document.documentElement.lang = language();
}

/** The browser's own kind of that language, such as de-CH, for dates and numbers. */
export const locale = () =>
  navigator.languages.find((tag) => tag.startsWith(`${language()}-`)) ?? language();

/** @param {string} sentence @param {Blanks} blanks */
const fill = (sentence, blanks) => sentence.replace(/{(\w+)}/g, (_, name) => String(blanks[name]));

/** @param {string} sentence @param {Blanks} [blanks] */
export const t = (sentence, blanks = {}) =>
  fill(catalogue.value.sentences[sentence]?.[0] ?? sentence, blanks);

/** For English that has more than one meaning. Only translators see the context.
 * @param {string} context @param {string} sentence */
export const tp = (context, sentence) =>
  catalogue.value.sentences[`${context}\u0004${sentence}`]?.[0] ?? sentence;

/** The blank `count` is filled in too.
 * @param {string} one @param {string} many @param {number} count @param {Blanks} [blanks] */
export function tn(one, many, count, blanks) {
  const form = catalogue.value.plural_forms[count < 100 ? count : 100 + (count % 100)];
  return fill(catalogue.value.sentences[one]?.[form] ?? (count === 1 ? one : many), {
    count,
    ...blanks,
  });
}

/**
 * A name for a blank, where a right-to-left one must not drag its neighbours along.
 * @param {string} name
 */
export const isolated = (name) =>
  /[\u0590-\u08ff\ufb1d-\ufefc]/.test(name) ? `\u2068${name}\u2069` : name;

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {number} place */
export const ordinal = (place) =>
  [t("1st"), t("2nd"), t("3rd")][place - 1] ?? t("{place}th", { place });

/** @param {number} count */
export const cardCount = (count) => tn("{count} card", "{count} cards", count);

/** @param {number} count */
export const directionCardCount = (count) =>
  tn("{count} direction card", "{count} direction cards", count);

/** @param {string} level */
export const levelName = (level) =>
  ({
    gentle: t("Gentle"),
    easy: t("Easy"),
    medium: t("Medium"),
    hard: t("Hard"),
    hotel: t("The hotel"),
  })[level] ?? level;

export const [HOUR, DAY] = [3600, 86_400];

/**
 * Words a length of time, roughly and never more than half a unit too long.
 * @param {number} seconds
 */
export function duration(seconds) {
  const [minutes, hours, days] = [60, HOUR, DAY].map((unit) => Math.round(seconds / unit));
  if (hours >= 48 || seconds === DAY) return tn("{count} day", "{count} days", days);
  return minutes >= 60 ? t("{count} h", { count: hours }) : t("{count} min", { count: minutes });
}

/** @param {number} chance */
export const percent = (chance) => chance.toLocaleString(locale(), { style: "percent" });
