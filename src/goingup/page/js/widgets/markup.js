// All markup is written as calls of h(), which tsc can check and Prettier can lay out.
import { createElement } from "../../vendor/preact.js";

export { render } from "../../vendor/preact.js";
export { useEffect, useLayoutEffect, useMemo, useRef, useState } from "../../vendor/hooks.js";

/** @import { Children, CreateElement } from "../types.js" */

/**
 * Gives each run of text an element to itself, which is replaced when the text changes. A browser's
 * translator swaps text nodes for its own, and Preact would go on updating the ones that are gone.
 * @param {Children} child @param {number} index @param {string} tag
 * @returns {Children}
 */
function wrapText(child, index, tag) {
  if (Array.isArray(child)) return child.map((each, at) => wrapText(each, at, tag));
  const isText = typeof child === "number" || (typeof child === "string" && child.trim());
  return isText ? createElement(tag, { key: `${index} ${child}` }, child) : child;
}

/** Describes an element or a component, with its props and its children. @type {CreateElement} */
export const h = (type, /** @type {any} */ props, ...children) => {
  if (typeof type !== "string" || type === "option") return createElement(type, props, ...children);
  const tag = type === "text" ? "tspan" : "text-run";
  return createElement(type, props, ...children.map((child, at) => wrapText(child, at, tag)));
};

/** Joins `base` and the class names that are on.
 * @param {string} base @param {Record<string, unknown>} on */
export const classes = (base, on) =>
  [base, ...Object.keys(on).filter((name) => on[name])].join(" ");

/** @param {number} length */
export const range = (length) => Array.from({ length }, (_, index) => index);

/** Returns the input that an event came from. @param {Event} event */
export const field = (event) => /** @type {HTMLInputElement} */ (event.currentTarget);

/** Makes a form's submit handler that stays on the page. @param {() => unknown} action */
export const submit = (action) => (/** @type {Event} */ event) => {
  event.preventDefault();
  action();
};
