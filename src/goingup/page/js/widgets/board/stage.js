// The public middle of the table: the floor indicator and the pile.
import { t } from "../../support/words.js";
import { Back, Card, CardRow, Run } from "../art/card.js";
import { Dial, Direction } from "../art/dial.js";
import { Icon } from "../art/icons.js";
import { SuitCycle } from "../art/suit-cycle.js";
import { Dialog } from "../dialog.js";
import { classes, h, html, range, useState } from "../markup.js";
import { notify } from "../notice.js";

/** @import { Board } from "../../types.js" */

/** @param {{board: Board, stuck: boolean, pileView: boolean, dots?: boolean}} props */
export function Stage({ board, stuck, pileView, dots }) {
  const [looking, setLooking] = useState(false);
  const up = board.direction === "up";
  const top = board.target.length ? board.target : board.pile.slice(-1);
  const sums = board.stock_size === undefined;
  const beat =
    board.dial.floor === null
      ? t("Anything may be played")
      : t("To beat: {floor}", { floor: board.dial.label });
  const pile = html`
    ${h(CardStack, { size: board.pile_size, cards: pileView ? board.pile : [] })}<span>${t("Pile {count}", { count: board.pile_size })}</span>`;
  return html`
    <section class="stage" aria-label=${t("The table")}>
      <div class="lift">
        ${sums && h(SuitCycle, { target: board.target[0] })}
        <div class="indicator">
          ${h(Dial, { reading: board.dial, up, stuck })}${h(Direction, { up, stuck })}
          <p class="unseen">${beat}</p>
        </div>
        <div class="landing">
          ${
            board.game === "eleventh-floor"
              ? html`<button class="heap" onClick=${() => notify(t("These are the direction cards left to earn. A diamond on a seat shows how many that player has to spend on powers."))}><span class="supply">${h(Icon, { name: "power" })}</span><span>${t("Supply {count}", { count: board.supply ?? 0 })}</span></button>`
              : html`<div class="heap" data-spot="stock">
              ${!sums && html`${h(CardStack, { size: board.stock_size ?? 0, neat: true })}<span>${t("Stock {count}", { count: board.stock_size ?? 0 })}</span>`}
            </div>`
          }
          <div class=${classes("target", { deep: board.pile_size > top.length, long: top.length > 4, longer: top.length > 9 })} role="group" aria-label=${t("Top of the pile")} data-spot="pile" style=${{ "--cards": top.length || 1 }}>
            ${top.length > 4 && h(Run, { cards: top })}
            ${
              top.length
                ? top.map((card, index) => h(Card, { key: `${card} ${index}`, card, dots }))
                : html`<span class="card gap"></span>`
            }
          </div>
          ${
            pileView
              ? html`<button class="heap" title=${t("Look through the pile")} onClick=${() => setLooking(true)}>${pile}</button>`
              : html`<div class="heap">${pile}</div>`
          }
        </div>
      </div>
      ${
        looking &&
        pileView &&
        h(
          Dialog,
          { title: t("The pile"), onClose: () => setLooking(false) },
          html`
          <p class="quiet">
            ${!board.pile.length ? t("It is empty.") : sums ? t("Bottom card first. A pass takes that one.") : t("Bottom card first.")}
          </p>
          ${h(CardRow, { cards: board.pile })}`,
        )
      }
    </section>`;
}

/** The bottom few of a heap, the lowest foremost since a pass may take it. They are face
 * down unless their `cards` are given.
 * @param {{size: number, cards?: string[], neat?: boolean}} props */
const CardStack = ({ size, cards = [], neat }) => html`
  <span class=${classes("stacked", { neat })} aria-hidden="true">
    ${
      size
        ? range(Math.min(size, 4))
            .map((at) => (cards[at] ? h(Card, { card: cards[at] }) : h(Back, {})))
            .reverse()
        : html`<span class="card gap"></span>`
    }
  </span>`;

/** Whether the alarm bell rings: from getting stuck until the next play.
 * @param {import("../../types.js").Event[]} log */
export const isStuck = (log) =>
  log.filter(({ kind }) => kind === "stuck" || kind === "played").pop()?.kind === "stuck";
