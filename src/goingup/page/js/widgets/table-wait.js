// Shows that a tap's table is on its way, and offers to give it up.
import { t } from "../support/words.js";
import { DeviceProgress } from "./device-status.js";
import { Dialog } from "./dialog.js";
import { h, useEffect, useState } from "./markup.js";

// Most tables come sooner than this, and need no dialog.
const QUICK_MS = 500;

/** @param {{onCancel: () => void}} props */
export function TableWait({ onCancel }) {
  const [slow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSlow(true), QUICK_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    slow &&
    h(
      Dialog,
      { title: t("One moment…"), kind: "wait", onClose: onCancel },
      h(
        "div",
        { class: "stack" },
        h("p", {}, t("Your table will open as soon as it is ready.")),
        h(DeviceProgress, {}),
      ),
    )
  );
}
