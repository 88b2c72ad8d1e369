import { readStored, writeStored } from "../support/local-storage.js";
import { levelName, tp } from "../support/words.js";
import { Choice } from "./controls.js";
import { h } from "./markup.js";

/** @import { Info } from "../types.js" */

/** Chooses how well the bots play, and remembers it. @param {{info: Info}} props */
export const LevelChoice = ({ info }) =>
  h(Choice, {
    label: tp("before Easy, Medium, Hard", "Bots play"),
    choices: info.levels.map((level) => [level, levelName(level)]),
    value: readStored("level"),
    onChange: (level) => writeStored("level", level),
  });
