import { notice } from "../state/store.js";
import { h, useState } from "./markup.js";

/** Shows the store's notice. A dialog has one of its own, since it would cover the page's.
 * @param {{inDialog: boolean}} props */
export function Notice({ inDialog }) {
  const [older] = useState(notice.value); // it was meant for a dialog that has closed
  const shown = notice.value !== older && notice.value?.inDialog === inDialog && notice.value.text;
  return h("div", { class: "notice", role: "alert" }, shown && h("p", {}, shown));
}
