// A play in the making: a walk through the server's graph of legal steps.

import { after, BAR, OFF } from "./position.js";

/** @import {Position, Step} from "./position.js" */
/**
 * @typedef {object} GraphNode
 * @property {number[]} left The dice not yet used.
 * @property {[number, number, number, number, number][]} steps From, to, die, hit, next node.
 * @property {[number, number, string][]} refused From, die, and why that step is forbidden.
 * @property {string | null} play The legal play that gives this board, if one does.
 */
/** @typedef {Required<Step> & {next: number}} Edge */

/** @param {Edge[]} route */
const hitsOnTheWay = (route) => route.slice(0, -1).filter((step) => step.hit).length;

/** Fewest dice, then no hit on the way, then the larger die first (the smaller, to bear off).
 * @param {Edge[]} a @param {Edge[]} b */
const preferred = (a, b) =>
  a.length - b.length ||
  hitsOnTheWay(a) - hitsOnTheWay(b) ||
  (a[0].to === OFF ? a[0].die - b[0].die : b[0].die - a[0].die);

export class Draft {
  /** @type {Edge[]} */
  steps = [];
  /** The place of the checker in hand. @type {number | null} */
  selected = null;

  /** @param {Position} start @param {GraphNode[]} graph The first node is the start. */
  constructor(start, graph) {
    this.start = start;
    this.graph = graph;
  }

  get node() {
    return this.graph[this.steps.at(-1)?.next ?? 0];
  }

  get position() {
    return after(this.start, "mine", this.steps);
  }

  /** The play to send, or null while the board is not the result of a legal play. */
  get play() {
    return this.node.play;
  }

  get blocked() {
    return this.graph[0].steps.length === 0;
  }

  get movable() {
    return [...new Set(this.node.steps.map(([from]) => from))];
  }

  /** The route to each destination of one checker. @param {number} place */
  routes(place) {
    /** @type {Map<number, Edge[]>} */
    const best = new Map();
    for (const route of this.#walks(place).slice(1).sort(preferred)) {
      const { to } = route[route.length - 1];
      if (!best.has(to)) best.set(to, route);
    }
    return best;
  }

  /** Why a checker cannot go somewhere (or anywhere), if the server gave a reason.
   * @param {number} from @param {number} [to] */
  refusal(from, to) {
    for (const route of this.#walks(from).sort((a, b) => a.length - b.length)) {
      const last = route.at(-1);
      for (const [place, die, reason] of (last ? this.graph[last.next] : this.node).refused) {
        const aimed = to === undefined || to === Math.max(place - die, OFF);
        if (place === (last?.to ?? from) && aimed) return reason;
      }
    }
    return null;
  }

  /** @param {Edge[]} route */
  advance(route) {
    this.steps.push(...route);
    this.selected = null;
  }

  undo() {
    this.steps.pop();
    this.selected = null;
  }

  /** Makes these steps, for as long as the graph has them. @param {Step[]} steps */
  follow(steps) {
    for (const { from, to, die } of steps) {
      const edge = edges(this.node, from).find((e) => e.to === to && e.die === (die ?? e.die));
      if (!edge) return;
      this.advance([edge]);
    }
  }

  /** Every way that one checker can go on, the empty one first.
   * @param {number} place @param {GraphNode} node @returns {Edge[][]} */
  #walks(place, node = this.node) {
    const onward = edges(node, place).flatMap((edge) =>
      this.#walks(edge.to, this.graph[edge.next]).map((rest) => [edge, ...rest]),
    );
    return [[], ...onward];
  }
}

/** @param {GraphNode} node @param {number} place @returns {Edge[]} */
function edges(node, place) {
  return node.steps
    .filter(([from]) => from === place)
    .map(([from, to, die, hit, next]) => ({ from, to, die, hit: Boolean(hit), next }));
}

/** Acts on a touch, and says what was wrong with it, if anything.
 * @param {Draft} draft @param {number} place @returns {string | null} */
export function touch(draft, place) {
  const { selected } = draft;
  if (selected === place) {
    draft.selected = null;
    return null;
  }
  if (selected !== null) {
    const aimed = draft.routes(selected).has(place) || draft.refusal(selected, place);
    if (aimed || !holdsMine(draft, place)) return drop(draft, selected, place);
  }
  draft.selected = null;
  if (!holdsMine(draft, place)) return "not_yours";
  const routes = [...draft.routes(place).values()];
  if (routes.length === 0) return draft.refusal(place) ?? "no_dice_left";
  if (routes.length === 1) draft.advance(routes[0]);
  else draft.selected = place;
  return null;
}

/** Moves a checker to a place, or says why not.
 * @param {Draft} draft @param {number} from @param {number} to @returns {string | null} */
export function drop(draft, from, to) {
  const routes = draft.routes(from);
  const route = routes.get(to);
  if (route) {
    draft.advance(route);
    return null;
  }
  draft.selected = null;
  if (routes.size === 0) return draft.refusal(from, to) ?? draft.refusal(from) ?? "no_dice_left";
  return draft.refusal(from, to) ?? (to > from || to === BAR ? "backwards" : "no_such_die");
}

/** @param {Draft} draft @param {number} place */
export const holdsMine = (draft, place) => place !== OFF && draft.position.mine[place] > 0;
