// The turn clock: setting it, and showing what is left.
import { DAY, duration, HOUR, t, tp } from "../../support/words.js";
import { acceptsGuests, backendOf } from "../../net/backends.js";
import { Choice } from "../controls.js";
import { h, useLayoutEffect, useState } from "../markup.js";

/** @import { GameFrame, Room } from "../../types.js" */

const PING_AFTER_MS = 600; // a frame's clock is rounded to a second

/** @param {{room: Room}} props */
export function ClockChoice({ room: { table, act } }) {
  const { alwaysOn } = backendOf(table.code);
  const slow = alwaysOn ? [HOUR, 8 * HOUR, DAY, 3 * DAY] : [];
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
    alwaysOn
      ? h("p", { class: "quiet" }, t("With hours or days, you need not be online together."))
      : acceptsGuests(table.code) &&
          h("p", { class: "quiet" }, t("A turn clock of hours or days needs a server.")),
  );
}

/** @param {{room: Room, game: GameFrame}} props */
export function Clock({ room, game }) {
  const [left, setLeft] = useState(0);
  useLayoutEffect(() => {
    const end = Date.now() + (game.clock ?? 0) * 1000;
    const tick = () => setLeft(Math.max(Math.round((end - Date.now()) / 1000), 0));
    const timer = setInterval(tick, 500);
    tick();
    // A table on a device lets a clock run out only once it knows that its guests can reach it.
    const ping = () => room.ask("ping").catch(() => {});
    const timeUp = setTimeout(ping, end - Date.now() + PING_AFTER_MS);
    return () => {
      clearInterval(timer);
      clearTimeout(timeUp);
    };
  }, [game]);
  const digits = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  return h(
    "span",
    { class: "clock", role: "timer", "aria-label": t("Time left"), translate: false },
    left < HOUR ? digits : duration(left),
  );
}
