// The turn clock: setting it, and showing what is left.
import { DAY, duration, HOUR, t, tp } from "../../support/words.js";
import { backendOf } from "../../net/backends.js";
import { Choice } from "../controls.js";
import { h, useLayoutEffect, useState } from "../markup.js";

/** @import { GameFrame, Room } from "../../types.js" */

/** @param {{room: Room}} props */
export function ClockChoice({ room: { table, act } }) {
  const slow = backendOf(table.code).alwaysOn ? [HOUR, 8 * HOUR, DAY, 3 * DAY] : [];
  const choices = [
    [0, tp("no turn clock", "Off")],
    [30, t("30 s")],
  ];
  for (const seconds of [60, 180, ...slow]) choices.push([seconds, duration(seconds)]);
  return h(
    "div",
    { class: "clock-choice" },
    h(Choice, {
      label: t("Turn clock: when it runs out, a bot makes the move"),
      choices,
      value: table.settings.clock,
      onChange: (clock) => act("settings", { clock }),
    }),
    slow.length > 0 &&
      h("p", { class: "quiet" }, t("With hours or days, you need not be online together.")),
  );
}

/** @param {{game: GameFrame}} props */
export function Clock({ game }) {
  const [left, setLeft] = useState(0);
  useLayoutEffect(() => {
    const end = Date.now() + (game.clock ?? 0) * 1000;
    const tick = () => setLeft(Math.max(Math.round((end - Date.now()) / 1000), 0));
    const timer = setInterval(tick, 500);
    tick();
    return () => clearInterval(timer);
  }, [game]);
  const digits = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  return h(
    "span",
    { class: "clock", role: "timer", "aria-label": t("Time left"), translate: false },
    left < HOUR ? digits : duration(left),
  );
}
