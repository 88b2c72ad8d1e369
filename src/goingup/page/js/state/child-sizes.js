// The sizes of sums that a child can play with.
import { readStored } from "../support/local-storage.js";
import { t } from "../support/words.js";

/** From the smallest up. The `name` stands in a link, and the `cards` make the size's picture. */
export const childSizes = () => [
  { name: "10", topRank: 4, title: t("Sums to 10"), cards: ["R2", "P3"] },
  { name: "15", topRank: 5, title: t("Sums to 15"), cards: ["R4", "P5", "S3"] },
  { name: "all", topRank: 10, title: t("The whole deck"), cards: ["R8", "P9"] },
];

/** Returns the size that was last chosen on this device, or else the smallest. */
export const chosenSize = () =>
  childSizes().find(({ name }) => name === readStored("childSize")) ?? childSizes()[0];
