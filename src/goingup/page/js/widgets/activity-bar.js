import { t } from "../support/words.js";
import { slowAnswers } from "../state/store.js";
import { h } from "./markup.js";

/** A moving line along the top of the screen, while an answer is slow to come. */
export const ActivityBar = () =>
  slowAnswers.value > 0 &&
  h("div", { class: "activity-bar", role: "progressbar", "aria-label": t("One moment…") });
