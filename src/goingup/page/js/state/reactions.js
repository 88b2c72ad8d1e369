// The reactions that are showing at the open table. Nothing keeps them afterwards.
import { signal } from "../../vendor/signals-core.js";
import { readStored } from "../support/local-storage.js";

/** @import { ReactionFrame } from "../types.js" */

const SHOWN_MS = 3500;

/** Oldest first, and at most one for each player. */
export const shownReactions = signal(/** @type {(ReactionFrame & {key: number})[]} */ ([]));

let lastKey = 0;

/** @param {ReactionFrame} frame */
export function showReaction(frame) {
  if (!readStored("reactions")) return;
  const key = ++lastKey;
  const others = shownReactions.value.filter(({ player }) => player !== frame.player);
  shownReactions.value = [...others, { ...frame, key }];
  setTimeout(() => {
    shownReactions.value = shownReactions.value.filter((each) => each.key !== key);
  }, SHOWN_MS);
}

export const clearReactions = () => (shownReactions.value = []);
