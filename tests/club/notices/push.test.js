import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { openPage } from "../../support/page.js";

openPage();
const { keepSubscribed } = await import("/static/notices/push.js");
const WORKER = "../../../src/parlour/club/notices/static/notices/service-worker.js";

const subscription = (endpoint) => ({
  endpoint,
  toJSON: () => ({ endpoint, keys: { auth: "a" } }),
});

function browser(wanted = true) {
  const state = { present: null, told: [] };
  state.pushManager = {
    getSubscription: async () => state.present,
    subscribe: async ({ applicationServerKey }) => subscription(`new for ${applicationServerKey}`),
  };
  state.fetch = async (_url, { method, body }) => {
    if (method === "POST") state.told.push(body.get("endpoint"));
    return Response.json({ wanted, key: "key", csrf: "token" });
  };
  return state;
}

test("a page tells the club of an address that was renewed or dropped, once", async () => {
  const state = browser();
  const serviceWorker = { getRegistration: async () => state, register() {}, ready: state };
  Object.defineProperty(globalThis, "navigator", { value: { serviceWorker } });
  Object.assign(globalThis, { fetch: state.fetch, Notification: { permission: "granted" } });
  Object.assign(window, { PushManager: {}, Notification });
  for (const endpoint of ["first", "first", "renewed", null]) {
    state.present = endpoint && subscription(endpoint);
    await keepSubscribed("/notices/push");
  }
  assert.deepEqual(state.told, ["first", "renewed", "new for key"]);
});

for (const wanted of [true, false]) {
  test(`with no page open, the worker subscribes again if that is wanted: ${wanted}`, async () => {
    const [state, listeners] = [browser(wanted), {}];
    const addEventListener = (type, listener) => Object.assign(listeners, { [type]: listener });
    const self = { club: { push: "/notices/push" }, registration: state, addEventListener };
    const source = readFileSync(new URL(WORKER, import.meta.url), "utf8");
    runInNewContext(source, { self, fetch: state.fetch, URLSearchParams });
    await new Promise((waitUntil) => listeners.pushsubscriptionchange({ waitUntil }));
    assert.deepEqual(state.told, wanted ? ["new for key"] : []);
  });
}
