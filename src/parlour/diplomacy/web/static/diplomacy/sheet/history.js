// The earlier texts of a sheet, so that each change can be undone.

// Typing that goes on within this time is one change.
const PAUSE_MS = 4000;
const MOST_KEPT = 100;

export class SheetHistory {
  /** @type {string[]} */
  #earlier = [];
  #typedAt = Number.NEGATIVE_INFINITY;

  constructor(text = "") {
    this.text = text;
  }

  get canUndo() {
    return this.#earlier.length > 0;
  }

  /**
   * @param {string} text
   * @param {number | null} typedAt null for a change that was not typed
   */
  record(text, typedAt) {
    if (text === this.text) return;
    const goesOn = typedAt !== null && typedAt - this.#typedAt < PAUSE_MS;
    // A paste or an erasure is a change of its own, however soon it comes.
    const isSmall = Math.abs(text.length - this.text.length) < 12;
    if (!goesOn || !isSmall) this.#earlier = [...this.#earlier.slice(1 - MOST_KEPT), this.text];
    this.#typedAt = isSmall && typedAt !== null ? typedAt : Number.NEGATIVE_INFINITY;
    this.text = text;
  }

  /** The text before the last change. */
  undo() {
    this.text = this.#earlier.pop() ?? this.text;
    this.#typedAt = Number.NEGATIVE_INFINITY;
    return this.text;
  }
}
