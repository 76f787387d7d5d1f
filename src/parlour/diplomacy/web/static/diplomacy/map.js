// The map that every Diplomacy page shares. It shows the scene that it is given, offers the
// orders that the scene lists, and tells its listeners what was touched.

import { find } from "../site/dom.js";
import { slide } from "./animate.js";
import { Camera } from "./camera.js";
import { Controls } from "./controls.js";
import { Drawing } from "./draw.js";
import { distance, listenToPointers } from "./input.js";
import { listenToKeys } from "./keys.js";
import { Ordering } from "./ordering.js";

/** @import { Atlas, PageScene, PageSheet } from "./page-data.js" */
/** @import { Point } from "./camera.js" */
/** @import { Spotlight } from "./draw.js" */
/** @import { Touch } from "./sheet/saving.js" */

/**
 * @typedef {object} Listener
 * @property {(touch: Touch) => void} [onTouch] An order was given or withdrawn.
 * @property {(province: string | undefined, at: Point | null) => void} [onPick] Any other touch.
 */

const FINGER_PX = 18;

/** @param {HTMLElement} element */
export async function mountMap(element) {
  const response = await fetch(find("link#atlas", HTMLLinkElement).href);
  return new MapView(element, await response.json());
}

export class MapView {
  /** @type {PageScene | null} */
  scene = null;
  /** @type {Listener[]} */
  #listeners = [];
  /** @type {Spotlight | null} */
  #spotlight = null;
  /** @type {[text: string, subject?: string]} */
  #saying = [""];
  #stop = "";
  #usingKeys = false;
  /** @type {(() => void) | null} */
  #comeBack = null;
  #drawing;
  #controls;
  #camera;
  #ordering;

  /**
   * @param {HTMLElement} element
   * @param {Atlas} atlas
   */
  constructor(element, atlas) {
    this.atlas = atlas;
    this.#drawing = new Drawing(atlas);
    this.#controls = new Controls(element, this.#drawing.world, atlas);
    this.#camera = new Camera(this.#controls, atlas);
    this.#drawing.centreTargets();
    this.#ordering = new Ordering(
      atlas,
      () => this.#stepped(),
      (touch, provinces) => {
        if (touch.give) this.#drawing.pencil(provinces);
        this.#stop = provinces[0];
        for (const listener of this.#listeners) listener.onTouch?.(touch);
      },
    );
    this.#listenToPlayer(element);
  }

  /** @param {Listener} listener */
  listen(listener) {
    this.#listeners.push(listener);
  }

  /**
   * The first scene opens on the units that matter. A judged one slides its units.
   * @param {PageScene} scene
   */
  show(scene) {
    const previous = this.scene;
    this.scene = scene;
    Object.assign(this.#ordering, { legal: scene.legal, draft: null, sheet: null });
    this.#spotlight = null;
    this.#saying = [scene.prompt];
    this.#drawing.erasePencil();
    this.#drawing.paint(scene.layers);
    if (!previous)
      this.#camera.frame(this.#camera.isRoomy ? [] : this.#spots(scene.focus), { atOnce: true });
    else if (Object.keys(scene.legal).length && !scene.moving) this.reveal(scene.focus);
    const units = this.#drawing.units();
    for (const { unit, by } of scene.slides ?? []) {
      const element = units.get(unit);
      if (element) slide(element, by);
    }
    if (!this.#offered().includes(this.#stop)) this.#stop = scene.focus[0] ?? this.#offered()[0];
    this.#relabel();
    this.#redraw();
  }

  /**
   * Draw the orders of a sheet on the open scene.
   * @param {PageSheet} sheet
   */
  showSheet(sheet) {
    this.#ordering.sheet = sheet;
    this.#drawing.erasePencil();
    this.#drawing.paint(sheet.layers);
    this.#relabel();
    this.#mark();
  }

  /**
   * What the line under the map says while no order is being given; by default, what to do.
   * @param {string} [text]
   * @param {string} [subject]
   */
  say(text, subject) {
    this.#saying = [text ?? this.scene?.prompt ?? "", subject];
    if (!this.#ordering.draft) this.#controls.say(...this.#saying);
  }

  /** @param {Spotlight | string[] | null} what */
  light(what) {
    this.#spotlight = Array.isArray(what) ? { provinces: what } : what;
    this.#ordering.draft = null;
    this.#redraw();
    this.reveal(this.#spotlight?.provinces ?? []);
  }

  /**
   * @param {string[]} provinces
   * @param {{atOnce?: boolean}} [how]
   */
  frame(provinces, how) {
    this.#camera.frame(this.#spots(provinces), how);
  }

  /** @param {string[]} provinces */
  reveal(provinces) {
    this.#camera.reveal(this.#spots(provinces));
  }

  /** @param {HTMLElement} element */
  #listenToPlayer(element) {
    const camera = this.#camera;
    listenToPointers(this.#controls.window, camera, (province, at) => {
      const point = at && camera.toMap(at);
      this.#touch(point ? this.#meant(province, point) : province, point);
    });
    listenToKeys(this.#controls.window, this.atlas, {
      offered: () => this.#offered(),
      focus: (province) => this.#focus(province),
      touch: (province) => this.#touch(province, null),
      zoom: (factor) => camera.zoomBy(factor),
    });
    const early = { capture: true };
    element.addEventListener("pointerdown", () => (this.#usingKeys = false), early);
    element.addEventListener("keydown", () => (this.#usingKeys = true), early);
    element.addEventListener("keydown", (event) => event.key === "Escape" && this.#ordering.back());
    this.#controls.addZoom({
      closer: () => camera.zoomBy(1.5),
      farther: () => camera.zoomBy(1 / 1.5),
      whole: () => (camera.showsAll ? this.frame(this.scene?.focus ?? []) : camera.showAll()),
    });
  }

  /**
   * A finger that just misses a province on offer was meant for it.
   * @param {string | undefined} province
   * @param {Point} point
   */
  #meant(province, point) {
    const offered = this.#offered();
    if (province && offered.includes(province)) return province;
    /** @param {string} place */
    const away = (place) => distance(this.atlas.spots[place], point) * this.#camera.scale;
    const [nearest] = offered.toSorted((a, b) => away(a) - away(b));
    const reach = Math.min(FINGER_PX, province ? away(province) * 1.5 : FINGER_PX);
    return nearest && away(nearest) < reach ? nearest : province;
  }

  /**
   * @param {string | undefined} province
   * @param {Point | null} at
   */
  #touch(province, at) {
    this.#spotlight = null;
    this.#stop = province ?? this.#stop;
    this.say();
    if (this.#ordering.touch(province)) return;
    if (province) this.say(this.scene?.contents[province] ?? "", this.atlas.names[province]);
    this.#redraw();
    for (const listener of this.#listeners) listener.onPick?.(province, at);
  }

  /** The provinces that it makes sense to touch now. */
  #offered() {
    const { targets, legal } = this.#ordering;
    return [targets, Object.keys(legal)].find((list) => list.length) ?? this.#drawing.provinces;
  }

  #stepped() {
    const { draft, targets, chosen } = this.#ordering;
    this.#stop = chosen.at(-1) ?? this.#stop;
    this.#redraw();
    if (draft) {
      this.#comeBack ??= this.#camera.bookmark();
      this.reveal([...targets, ...chosen]);
    } else {
      this.#comeBack?.();
      this.#comeBack = null;
    }
    if (!this.#usingKeys) return;
    if (draft && !targets.length) this.#controls.verbs.querySelector("button")?.focus();
    else this.#drawing.tabTo(this.#stop)?.focus({ preventScroll: true });
  }

  /** @param {string} province */
  #focus(province) {
    this.#stop = province;
    this.#drawing.tabTo(province)?.focus({ preventScroll: true });
    this.reveal([province]);
  }

  #redraw() {
    const ordering = this.#ordering;
    const { draft } = ordering;
    this.#mark();
    this.#drawing.tabTo(this.#stop);
    this.#controls.offer(draft ? ordering.choices(draft) : [], draft && (() => ordering.cancel()));
    if (draft) this.#controls.say(ordering.question(draft), draft.unit.title);
    else this.#controls.say(...this.#saying);
  }

  #mark() {
    const { chosen, targets, unordered, draft } = this.#ordering;
    // In a movement phase every unit waits, and they need no pointing out.
    const waiting = draft || this.scene?.moving ? [] : unordered;
    this.#drawing.mark({ chosen, offered: targets, waiting, spotlight: this.#spotlight });
  }

  #relabel() {
    this.#drawing.label((province) =>
      [
        this.atlas.names[province],
        this.scene?.contents[province],
        this.#ordering.orderIn(province)?.text,
      ]
        .filter(Boolean)
        .join(". "),
    );
  }

  /** @param {string[]} provinces */
  #spots(provinces) {
    return provinces.map((province) => this.atlas.spots[province]);
  }
}
