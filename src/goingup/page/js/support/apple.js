// Only Apple's browsers have `navigator.standalone`, and of their devices only a Mac has no touch.
const standalone =
  "standalone" in navigator && navigator.maxTouchPoints > 0 ? navigator.standalone : null;

/** How an iPhone or iPad has opened the page. It is "" on any other device. */
export const appleMode = standalone === null ? "" : standalone ? "home-screen" : "browser";
