// Keeps the seat of somebody who is in a replay or a lesson, and calls them back for a deal.
import { readStored } from "../../support/local-storage.js";
import { tokens } from "../../support/seat-tokens.js";
import { t } from "../../support/words.js";
import { acceptsGuests } from "../../net/backends.js";
import { Link } from "../../net/link.js";
import { reportLooking } from "../../net/push.js";
import { isOver } from "../../state/table-facts.js";
import { IconButton } from "../controls.js";
import { h, useEffect, useState } from "../markup.js";
import { chime } from "../sound/speaker.js";

/** It belongs in the top bar, where it covers nothing. @param {{code: string}} props */
export function DealAlert({ code }) {
  const [dealt, setDealt] = useState(0); // the number of the game that is on
  const [closed, setClosed] = useState(0);
  useEffect(() => {
    const television = Boolean(readStored("television"));
    if (!acceptsGuests(code) || (!television && !tokens()[code])) return;
    /** @type {(() => void) | null} */
    let stopReporting = null;
    const link = new Link(code, television, (frame) => {
      if (frame.type === "table") stopReporting ??= reportLooking(link);
      if (frame.type === "down") stopReporting = (stopReporting?.(), null);
      if (frame.type === "game") setDealt(isOver(frame) ? 0 : frame.number);
      if (frame.type === "table" && !frame.seats.length) setDealt(0);
    });
    return () => (stopReporting?.(), link.close());
  }, [code]);
  useEffect(() => void (dealt && chime()), [dealt]);
  return (
    dealt > closed &&
    h(
      "div",
      { class: "banner", role: "alert" },
      h("p", {}, t("A game is on at your table.")),
      h("a", { class: "button small", href: `#${code}` }, t("Go to it")),
      h(IconButton, { icon: "close", label: t("Close"), onClick: () => setClosed(dealt) }),
    )
  );
}
