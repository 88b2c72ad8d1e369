// Shows a turn's alert, and opens its table. It controls no page and keeps no files.

const alerter = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const startPage = new URL("..", alerter.registration.scope).href;

alerter.oninstall = () => alerter.skipWaiting();

/**
 * Shows an alert in place of its table's last one.
 * @param {{code: string, language: string, title: string, body: string}} message
 */
async function showAlert({ code, language, title, body }) {
  // On iOS a tag replaces nothing, so the last alert is closed here. Failing to find it must not
  // stop the new one: Safari ends a subscription whose pushes show nothing.
  const earlier = await alerter.registration.getNotifications({ tag: code }).catch(() => []);
  for (const notification of earlier) notification.close();
  // Where the tag does replace one, `renotify` lets the new alert sound all the same.
  const details = {
    body,
    lang: language,
    tag: code,
    renotify: true,
    icon: `${startPage}icon-192.png`,
  };
  await alerter.registration.showNotification(title, details);
}

alerter.onpush = (event) => event.waitUntil(showAlert(event.data?.json() ?? {}));

/** @param {string} code */
async function openTable(code) {
  const tabs = await alerter.clients.matchAll({ type: "window", includeUncontrolled: true });
  const there = tabs.find(({ url }) => url.startsWith(startPage) && url.endsWith(`#${code}`));
  await (there ? there.focus() : alerter.clients.openWindow(`${startPage}#${code}`));
}

alerter.onnotificationclick = (event) => {
  event.notification.close();
  event.waitUntil(openTable(event.notification.tag));
};
