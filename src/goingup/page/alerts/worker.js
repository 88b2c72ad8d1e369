// Shows a turn's alert, and opens its table. It controls no page and keeps no files.

const alerter = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const startPage = new URL("..", alerter.registration.scope).href;

alerter.oninstall = () => alerter.skipWaiting();

alerter.onpush = (event) => {
  const { code, language, title, body } = event.data?.json() ?? {};
  // The tag replaces the table's last alert, and `renotify` lets the new one sound all the same.
  const details = { body, lang: language, tag: code, renotify: true, icon: `${startPage}icon.svg` };
  event.waitUntil(alerter.registration.showNotification(title, details));
};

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
