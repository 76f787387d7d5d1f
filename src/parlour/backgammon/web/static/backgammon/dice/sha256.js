// SHA-256 and its HMAC. Browsers keep their own from pages on plain HTTP, as on a home network.

const BLOCK = 64;
const PRIMES = Array.from({ length: 310 }, (_, index) => index + 2).filter((number, _, all) =>
  all.every((factor) => factor >= number || number % factor),
);
const fraction = (/** @type {number} */ root) => ((root % 1) * 2 ** 32) | 0;
const INITIAL = PRIMES.slice(0, 8).map((prime) => fraction(Math.sqrt(prime)));
const ROUNDS = PRIMES.map((prime) => fraction(Math.cbrt(prime)));

/** @param {number} word @param {number} bits */
const rotate = (word, bits) => (word >>> bits) | (word << (32 - bits));

/** @param {number[]} state @param {DataView} block */
function compress(state, block) {
  const words = Array.from({ length: 16 }, (_, index) => block.getInt32(4 * index));
  for (let index = 16; index < ROUNDS.length; index++) {
    const [early, late] = [words[index - 15], words[index - 2]];
    const mixedEarly = rotate(early, 7) ^ rotate(early, 18) ^ (early >>> 3);
    const mixedLate = rotate(late, 17) ^ rotate(late, 19) ^ (late >>> 10);
    words[index] = (words[index - 16] + mixedEarly + words[index - 7] + mixedLate) | 0;
  }
  const mixed = ROUNDS.reduce(([a, b, c, d, e, f, g, h], constant, index) => {
    const choice = (rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25)) + ((e & f) ^ (~e & g));
    const majority = (rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
    const carried = h + choice + constant + words[index];
    return [(carried + majority) | 0, a, b, c, (d + carried) | 0, e, f, g];
  }, state);
  return state.map((word, index) => (word + mixed[index]) | 0);
}

/** @param {Uint8Array} message @returns {Uint8Array} */
export function sha256(message) {
  const padded = new Uint8Array(Math.ceil((message.length + 9) / BLOCK) * BLOCK);
  padded.set([...message, 0x80]);
  new DataView(padded.buffer).setBigUint64(padded.length - 8, BigInt(8 * message.length));
  let state = INITIAL;
  for (let offset = 0; offset < padded.length; offset += BLOCK) {
    state = compress(state, new DataView(padded.buffer, offset));
  }
  return Uint8Array.from(state.flatMap((word) => [word >>> 24, word >>> 16, word >>> 8, word]));
}

/** @param {Uint8Array} key @param {Uint8Array} message */
export function hmac(key, message) {
  const block = new Uint8Array(BLOCK);
  block.set(key.length > BLOCK ? sha256(key) : key);
  const keyed = (/** @type {number} */ mask, /** @type {Uint8Array} */ bytes) =>
    sha256(Uint8Array.of(...block.map((byte) => byte ^ mask), ...bytes));
  return keyed(0x5c, keyed(0x36, message));
}
