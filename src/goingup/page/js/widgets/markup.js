// Preact with htm. Call our own components through h(), since tsc cannot see props inside html``.
import { h } from "../../vendor/preact.js";
import htm from "../../vendor/htm.js";

export { h, render } from "../../vendor/preact.js";
export { useEffect, useLayoutEffect, useRef, useState } from "../../vendor/hooks.js";

/**
 * A browser's translator swaps text nodes for its own, and Preact would go on updating the ones
 * that are gone. So each run of text has an element to itself, which is replaced when it changes.
 * @param {any} child @param {number} index @param {string} tag @returns {any}
 */
function replaceable(child, index, tag) {
  if (Array.isArray(child)) return child.map((each, at) => replaceable(each, at, tag));
  const text = typeof child === "number" || (typeof child === "string" && child.trim());
  return text ? h(tag, { key: `${index} ${child}` }, child) : child;
}

export const html = htm.bind((type, props, ...children) => {
  const tag = type === "text" ? "tspan" : "text-run";
  return h(type, props, ...(type === "option" ? children : replaceable(children, 0, tag)));
});

/** The names of the classes that are on. @param {string} base @param {Record<string, unknown>} on */
export const classes = (base, on) =>
  [base, ...Object.keys(on).filter((name) => on[name])].join(" ");

/** @param {number} length */
export const range = (length) => Array.from({ length }, (_, index) => index);

/** @param {Event} event */
export const field = (event) => /** @type {HTMLInputElement} */ (event.currentTarget);

/** A form handler that keeps the page. @param {() => unknown} action */
export const submit = (action) => (/** @type {Event} */ event) => {
  event.preventDefault();
  action();
};
