// The service worker: shows pushes, and a page of our own when the club cannot be reached.
// It keeps no game and no page of a person's, so nothing stale or secret is left in a browser.

/**
 * @typedef {{waitUntil(work: Promise<unknown>): void}} Lasting
 * @typedef {object} Scope The part of a worker's scope in use here, which the DOM's types lack.
 * @property {{cache: string, offline: string, files: string[], icon: string, badge: string, push: string}} club
 * @property {ServiceWorkerRegistration} registration
 * @property {{matchAll(options: object): Promise<any[]>, openWindow(url: string): unknown}} clients
 * @property {() => Promise<void>} skipWaiting
 * @property {(type: string, listener: (event: Lasting & Record<string, any>) => void) => void} addEventListener
 */
const worker = /** @type {Scope} */ (/** @type {unknown} */ (self));
const { club } = worker;
const BAD_GATEWAY = 502;

worker.addEventListener("install", (event) => {
  // Where the browser can, moves and live events do not wait for this worker to wake.
  const direct = ["/api/*", "/events/*"];
  event
    .addRoutes?.(direct.map((urlPattern) => ({ condition: { urlPattern }, source: "network" })))
    .catch(() => {});
  event.waitUntil(keepOfflinePage().then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => event.waitUntil(dropOlderCaches()));

worker.addEventListener("fetch", (event) => {
  /** @type {Request} */
  const asked = event.request;
  if (asked.method !== "GET") return;
  if (asked.mode === "navigate") {
    event.respondWith(pageOrOffline(asked));
  } else if (club.files.includes(new URL(asked.url).pathname)) {
    event.respondWith(
      caches.match(asked, { ignoreVary: true }).then((kept) => kept ?? fetch(asked)),
    );
  }
});

worker.addEventListener("push", (event) => {
  const { title, body, path, tag } = event.data.json();
  const options = { body, tag, renotify: true, data: path, icon: club.icon, badge: club.badge };
  event.waitUntil(worker.registration.showNotification(title, options));
});

worker.addEventListener("pushsubscriptionchange", (event) => event.waitUntil(subscribeAgain()));

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(bringUp(event.notification.data));
});

/** The browser has renewed or dropped its address, and no page may be open to say so. */
async function subscribeAgain() {
  const answer = await fetch(club.push, { headers: { Accept: "application/json" } });
  const { wanted, key, csrf } = await answer.json();
  if (!wanted) return;
  const options = { userVisibleOnly: true, applicationServerKey: key };
  const { endpoint = "", keys } = (
    await worker.registration.pushManager.subscribe(options)
  ).toJSON();
  const body = new URLSearchParams({ endpoint, ...keys });
  await fetch(club.push, { method: "POST", body, headers: { "X-CSRFToken": csrf } });
}

async function keepOfflinePage() {
  const cache = await caches.open(club.cache);
  await cache.addAll([club.offline, ...club.files]);
}

async function dropOlderCaches() {
  for (const name of await caches.keys()) if (name !== club.cache) await caches.delete(name);
}

/** @param {Request} asked */
async function pageOrOffline(asked) {
  const answer = await fetch(asked).catch(() => Response.error());
  if (answer.type !== "error" && answer.status !== BAD_GATEWAY) return answer;
  return (await caches.match(club.offline, { ignoreVary: true })) ?? answer;
}

/**
 * Go to the window that already shows the game, and leave any other as it is.
 * @param {string} path
 */
async function bringUp(path) {
  const target = new URL(path, location.origin);
  const game = new URL(target.searchParams.get("next") ?? path, location.origin).pathname;
  const windows = await worker.clients.matchAll({ type: "window" });
  const showing = windows.find((each) => new URL(each.url).pathname === game);
  if (!showing) return worker.clients.openWindow(target.href);
  await showing.focus();
  return showing.navigate(target.href);
}
