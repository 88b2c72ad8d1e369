import { t } from "../../support/words.js";
import { acceptsGuests, backendOf } from "../../net/backends.js";
import { alertKey, alertsOn, canAlert, setAlerts } from "../../net/push.js";
import { notify } from "../../state/store.js";
import { Switch } from "../controls.js";
import { h, useEffect, useState } from "../markup.js";

/** The switch for a table's alerts, where the server has them. @param {{code: string}} props */
export function TurnAlerts({ code }) {
  const [key, setKey] = useState(/** @type {string | null} */ (null));
  const [coming, setComing] = useState(/** @type {{on: boolean} | null} */ (null));
  useEffect(() => void alertKey(code).then(setKey), [code]);
  if (acceptsGuests(code) && !backendOf(code).alwaysOn)
    return h("p", { class: "quiet" }, t("Notifications of your turn need a server."));
  if (!key) return null;
  if (!canAlert())
    return h(
      "p",
      { class: "quiet" },
      t(
        "To be told of your turn on an iPhone or iPad, add this page to the home screen, and open your private link there.",
      ),
    );
  const onChange = (/** @type {boolean} */ on) => {
    setComing({ on });
    setAlerts(code, key, on)
      .catch(notify)
      .then(() => setComing(null));
  };
  const on = coming?.on ?? alertsOn(code);
  return h(Switch, {
    label: t("Notify me when it is my turn"),
    on,
    onChange,
    busy: Boolean(coming),
  });
}
