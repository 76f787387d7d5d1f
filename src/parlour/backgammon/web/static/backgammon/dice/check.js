// Works out every roll again from the secret and the seeds, and compares.

import { find, pageData } from "../../site/dom.js";
import { recall } from "../storage.js";
import { hex } from "./hex.js";
import { hmac, sha256 } from "./sha256.js";

const FAIR_BYTES = 252;

/** @type {{commitment: string, seeds: string[], rolls: number[][], secret: string | null}} */
const { commitment, seeds, rolls, secret } = pageData("record");
const bytes = (/** @type {string} */ text) => new TextEncoder().encode(text);
const say = (/** @type {string} */ id, /** @type {boolean} */ holds) => {
  find(`#${id}`, HTMLElement).hidden = !holds;
};

/** @param {string} key @param {number} number */
function roll(key, number) {
  const faces = [];
  let digest = hmac(bytes(key), bytes([...seeds, number].join(":")));
  for (; faces.length < 2; digest = sha256(digest)) {
    faces.push(...digest.filter((byte) => byte < FAIR_BYTES).map((byte) => (byte % 6) + 1));
  }
  return faces.slice(0, 2);
}

/** @type {Map<string, string>} */
const promises = new Map(recall("promises"));
const promised = seeds.map((seed) => promises.get(seed)).find(Boolean);
const promiseKept = !promised || promised === commitment;
say("remembered", promised === commitment);
say("wrong-promise", !promiseKept);

if (secret) {
  const same = rolls.map((thrown, index) => String(thrown) === String(roll(secret, index + 1)));
  const secretFits = hex(sha256(bytes(secret))) === commitment;
  document.querySelectorAll(".rolls li").forEach((item, index) => {
    item.className = same[index] ? "same" : "differs";
  });
  say("wrong-secret", !secretFits);
  say("wrong-rolls", same.includes(false));
  say("verified", secretFits && promiseKept && !same.includes(false));
}
