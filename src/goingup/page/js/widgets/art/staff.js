// The hotel's staff, who are the bots: how each one looks, and what each one says.
import { t } from "../../support/words.js";
import { oval, pair } from "./drawing.js";

/** What has just happened, as anybody at the table could see: a fine move of its own, a setback,
 * somebody else's last card, its own last card, or its win.
 * @typedef {"pleased" | "upset" | "worried" | "lastCard" | "won"} Occasion */

/** `worn` is a drawing that goes over the face. A line must fit two rows of a small speech bubble.
 * @typedef {{skin: string, coat: string, worn: string,
 *   lines: () => Record<Occasion, string>}} Character */

const MOUSTACHE = "M20 25q-4-2-7 2 5 2 7-1 2 3 7 1-3-4-7-1z";
const PARTED = "M11 21C7 6 33 6 29 21q-1-5-4-7-6 4-12 2z";
const GLASSES = `|112~${pair(4, 21.5, 3.2)}`;
const BOW = "M15 33l10 5v-5l-10 5z";

/** By the bot's name. @type {Record<string, Character>} */
export const STAFF = {
  Bellhop: {
    skin: "fca",
    coat: "c33",
    worn: "c33M12 16V7q8-3 16 0v9z|fd7M12 13h16v3H12z",
    lines: () => ({
      pleased: t("Ding ding!"),
      upset: t("Not more luggage!"),
      worried: t("Hold the doors!"),
      lastCard: t("One bag to go!"),
      won: t("Top floor, all out!"),
    }),
  },
  Porter: {
    skin: "a64",
    coat: "36a",
    worn: "36aM11 15 9 8q11-5 22 0l-2 7z|112M10 14h20q-10 8-20 0z",
    lines: () => ({
      pleased: t("That's a load off."),
      upset: t("Oh, my poor back."),
      worried: t("Travelling light, I see."),
      lastCard: t("Light as a feather now."),
      won: t("All delivered."),
    }),
  },
  Concierge: {
    skin: "eb9",
    coat: "334",
    worn: `889${PARTED}|667${MOUSTACHE}|c33${BOW}`,
    lines: () => ({
      pleased: t("All arranged."),
      upset: t("Most irregular."),
      worried: t("Checking out so soon?"),
      lastCard: t("One last detail."),
      won: t("A pleasure, as always."),
    }),
  },
  Valet: {
    skin: "c85",
    coat: "275",
    worn: `112${PARTED}|fd7${BOW}`,
    lines: () => ({
      pleased: t("Neatly parked."),
      upset: t("That will leave a dent."),
      worried: t("Mind the speed limit!"),
      lastCard: t("The engine is running."),
      won: t("Not a scratch!"),
    }),
  },
  Chef: {
    skin: "fca",
    coat: "fff",
    worn: `fffM12 16v-5C4 5 14 1 16 4q4-5 8 0c2-3 12 1 4 7v5z|421${MOUSTACHE}`,
    lines: () => ({
      pleased: t("Done to a turn!"),
      upset: t("My soufflé!"),
      worried: t("Something is burning."),
      lastCard: t("Only dessert is left."),
      won: t("Dinner is served!"),
    }),
  },
  Doorman: {
    skin: "853",
    coat: "624",
    worn: "223M13 3h14v11h5v3H8v-3h5z|c33M13 11h14v3H13z",
    lines: () => ({
      pleased: t("Make way, please."),
      upset: t("Who let that in?"),
      worried: t("Not so fast."),
      lastCard: t("One foot out of the door."),
      won: t("And good night to you all."),
    }),
  },
  Florist: {
    skin: "fdb",
    coat: "5a6",
    worn: `b42M8 30C2 2 38 2 32 30q-4-6-5-14-9 2-14-1-1 9-5 15z|f9b${oval(28, 11, 4)}|fd7${oval(28, 11, 1.5)}`,
    lines: () => ({
      pleased: t("In full bloom!"),
      upset: t("Ouch, a thorn!"),
      worried: t("I feel a frost coming."),
      lastCard: t("One petal left."),
      won: t("Roses for me!"),
    }),
  },
  Tailor: {
    skin: "d96",
    coat: "667",
    worn: `eee${pair(9, 17, 2.5, 4)}${GLASSES}|fd7M13 32h3v8h-3zm11 0h3v8h-3z`,
    lines: () => ({
      pleased: t("A perfect fit."),
      upset: t("There goes a seam."),
      worried: t("This is getting tight."),
      lastCard: t("One last stitch."),
      won: t("All sewn up."),
    }),
  },
  Manager: {
    skin: "a64",
    coat: "426",
    worn: `112${oval(20, 8, 4.5)}|112${PARTED}${GLASSES}`,
    lines: () => ({
      pleased: t("Exactly to plan."),
      upset: t("I shall make a note of that."),
      worried: t("That was not in the budget."),
      lastCard: t("One signature to go."),
      won: t("Meeting closed."),
    }),
  },
  Usher: {
    skin: "eb9",
    coat: "838",
    worn: `db4${PARTED}|838M11 14 24 4l6 10z`,
    lines: () => ({
      pleased: t("Right this way!"),
      upset: t("Who put the lights out?"),
      worried: t("Please stay seated!"),
      lastCard: t("The final act!"),
      won: t("Curtain!"),
    }),
  },
  Waiter: {
    skin: "fdb",
    coat: "112",
    worn: `742${PARTED}|112${BOW}`,
    lines: () => ({
      pleased: t("With my compliments."),
      upset: t("I did not order this."),
      worried: t("The bill already?"),
      lastCard: t("Last orders!"),
      won: t("Keep the change."),
    }),
  },
  Janitor: {
    skin: "c85",
    coat: "578",
    worn: `578M11 16c0-12 18-12 18 0h6v2H11z|eee${MOUSTACHE}`,
    lines: () => ({
      pleased: t("Spick and span."),
      upset: t("I just mopped there!"),
      worried: t("Careful, wet floor!"),
      lastCard: t("One speck left."),
      won: t("A clean sweep!"),
    }),
  },
};
