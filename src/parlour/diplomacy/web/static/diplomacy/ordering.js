// The conversation that gives an order: what a touch means now, and what to ask next.

import { begin, endings, stepBack, targets, verbs, withProvince, withVerb } from "./state.js";

/** @import { Choice } from "./controls.js" */
/** @import { Draft } from "./state.js" */
/** @import { Atlas, Option, Orderable, PageSheet } from "./page-data.js" */
/** @import { Touch } from "./sheet/saving.js" */

export class Ordering {
  /** @type {Draft | null} */
  draft = null;
  /** @type {Record<string, Orderable>} */
  legal = {};
  /** @type {PageSheet | null} */
  sheet = null;

  /**
   * @param {Atlas} atlas
   * @param {() => void} onStep
   * @param {(touch: Touch, provinces: string[]) => void} onTouch
   */
  constructor(atlas, onStep, onTouch) {
    this.atlas = atlas;
    this.onStep = onStep;
    this.onTouch = onTouch;
  }

  get targets() {
    return this.draft ? targets(this.draft) : [];
  }

  get chosen() {
    return this.draft ? [this.draft.province, ...this.draft.path] : [];
  }

  /** The provinces whose order is still wanted. */
  get unordered() {
    return Object.keys(this.legal).filter((at) => !this.orderIn(at) && !this.#isSpent(at));
  }

  /** @param {string} province */
  orderIn(province) {
    return this.sheet?.orders.find((order) => order.province === province);
  }

  /**
   * @param {string | undefined} province
   * @returns {boolean} whether the touch had to do with an order
   */
  touch(province) {
    const { draft } = this;
    if (draft && province && this.targets.includes(province)) {
      this.#go(withProvince(draft, province));
    } else if (province && province in this.legal && province !== draft?.province) {
      this.#go(begin(province, this.legal[province]));
    } else if (draft) {
      this.cancel();
    } else {
      return false;
    }
    return true;
  }

  cancel() {
    this.#go(null);
  }

  back() {
    if (this.draft) this.#go(stepBack(this.draft));
  }

  /** @param {Draft} draft */
  question(draft) {
    const { texts, questions } = this.atlas;
    if (this.#isSpent(draft.province)) return texts.spent;
    if (endings(draft).length) return texts.coast;
    return targets(draft).length ? questions[draft.verb][draft.path.length] : texts.choose;
  }

  /**
   * @param {Draft} draft
   * @returns {Choice[]}
   */
  choices(draft) {
    if (this.#isSpent(draft.province)) return [];
    const coasts = endings(draft).map((option) => ({
      name: option.coast ?? "",
      label: this.atlas.verbs[option.coast ?? ""],
      onPress: () => this.#give(draft, option),
    }));
    if (coasts.length) return coasts;
    const choices = verbs(draft).map((verb) => ({
      name: verb,
      label: this.atlas.verbs[verb],
      pressed: verb === draft.verb,
      onPress: () => this.#go(withVerb(draft, verb)),
    }));
    const given = this.orderIn(draft.province);
    if (!given) return choices;
    const onPress = () => this.#finish({ withdraw: given.key }, [draft.province]);
    return [...choices, { name: "erase", label: this.atlas.texts.erase, onPress }];
  }

  /** @param {string} province */
  #isSpent(province) {
    return (
      Boolean(this.sheet?.spent.includes(this.legal[province].power)) && !this.orderIn(province)
    );
  }

  /** @param {Draft | null} draft */
  #go(draft) {
    const ready = draft ? endings(draft) : [];
    if (draft && ready.length === 1) {
      this.#give(draft, ready[0]);
    } else {
      this.draft = draft;
      this.onStep();
    }
  }

  /**
   * @param {Draft} draft
   * @param {Option} option
   */
  #give(draft, option) {
    this.#finish({ give: option.key }, [draft.province, ...option.path]);
  }

  /**
   * @param {Touch} touch
   * @param {string[]} provinces
   */
  #finish(touch, provinces) {
    this.draft = null;
    this.onTouch(touch, provinces);
    this.onStep();
  }
}
