// Finds out whether a recursion that overflowed the browser's stack ever ends. The program is run again with its
// functions turned into generators, whose calls are kept in a list instead of on the stack.
import { ancestor, findNodeAt } from "acorn-walk";

/** @import { Edit } from "./javascript-source.js" */

/** About as deep as Node.js goes with its own stack. */
export const NODE_DEPTH = 10_000;
const ENDLESS_DEPTH = 1 << 20;
/** A call that is on the stack this many times with the same arguments is going round in a circle. */
const ENDLESS_REPEATS = 100;
/** A recursion that is still going after this many steps is left undecided. */
const MOST_STEPS = 1 << 25;
const STEPS_BETWEEN_POLLS = 1 << 14;

/** @param {any} node */
const isFunction = (node) => /Function/.test(node.type);

/** The name that a function is called by. @param {any} node @param {any} parent @returns {string | undefined} */
function nameOf(node, parent) {
  if (parent.type === "MethodDefinition" && parent.kind !== "method") return undefined;
  const target = parent.id ?? parent.key ?? parent.left?.property ?? parent.left;
  return node.id?.name ?? (isFunction(parent) ? undefined : target?.name);
}

/** A body that becomes a function of its own would lose its `super` and its `arguments`. @param {any} node */
function canBeMoved({ async, generator, body }) {
  /** @param {string} type @param {any} inner */
  const isInTheWay = (type, inner) => type === "Super" || inner.name === "arguments";
  return !async && !generator && !findNodeAt(body, undefined, undefined, isInTheWay);
}

/** The variables that a parameter declares. @param {any} pattern @returns {string[]} */
function namesIn(pattern) {
  if (!pattern || pattern.type === "Identifier") return pattern ? [pattern.name] : [];
  return (pattern.elements ?? pattern.properties ?? [pattern.left ?? pattern.argument ?? pattern.value]).flatMap(
    namesIn,
  );
}

/** Making a generator function is slow, so each is made once and kept in a variable of the block around it. @param {any} node */
const keeperOf = (node) => `__body${node.start}`;

/** @param {any} node @param {string} name @returns {Edit[]} */
function wrapBody(node, name) {
  const { body, params } = node;
  const names = params.flatMap(namesIn);
  const opening = `__judge.calls.enter("${name}", this, [${names}], ${keeperOf(node)} ??= function* (${names}) {`;
  if (body.type === "BlockStatement")
    return [
      { start: body.start + 1, text: `return ${opening}` },
      { start: body.end - 1, text: "})" },
    ];
  return [
    { start: body.start, text: `${opening} return ` },
    { start: body.end, text: "})" },
  ];
}

/**
 * `f(x)` becomes `(yield f(x, ...announce("f")))`. The announcement adds no argument, and comes just before the call.
 *
 * @param {any} call @param {string} name @param {boolean} startsStatement
 * @param {string} source
 * @returns {Edit[]}
 */
function wrapCall({ start, end, arguments: values }, name, startsStatement, source) {
  const needsComma = values.length > 0 && !source.slice(values.at(-1).end, end).includes(",");
  return [
    // A statement that started with a bracket would continue a line that has no semicolon.
    { start, text: startsStatement ? "0, (yield " : "(yield " },
    { start: end - 1, text: `${needsComma ? "," : ""} ...__judge.calls.announce("${name}")` },
    { start: end, text: ")" },
  ];
}

/** @param {string} source @param {import("acorn").Program} tree @returns {Edit[]} */
export function editsForDepth(source, tree) {
  /** @type {Map<unknown, string>} */
  const moved = new Map();
  /** @type {Map<unknown, string[]>} */
  const keepers = new Map();
  ancestor(tree, {
    Function(node, _, path) {
      const name = nameOf(node, path.at(-2));
      const scope = path.slice(0, -1).findLast((outer) => isFunction(outer) || /^(Block|Program)/.test(outer.type));
      if (!name || !canBeMoved(node) || isFunction(scope)) return;
      moved.set(node, name);
      keepers.set(scope, [...(keepers.get(scope) ?? []), keeperOf(node)]);
    },
  });
  const names = new Set(moved.values());
  /** @type {Edit[]} */
  const edits = [];
  // The walk meets inner nodes first. Where two insertions share a place, the outer must open first and close last.
  const add = (/** @type {Edit[]} */ [opening, ...closings]) => {
    edits.unshift(opening);
    edits.push(...closings);
  };
  const declareKeepers = (/** @type {any} */ block) =>
    keepers.has(block) && add([{ start: block.body[0].start, text: `let ${keepers.get(block)};` }]);
  ancestor(tree, {
    Program: declareKeepers,
    BlockStatement: declareKeepers,
    Function: (node) => moved.has(node) && add(wrapBody(node, moved.get(node) ?? "")),
    CallExpression(/** @type {any} */ call, _, /** @type {any[]} */ path) {
      const name = call.callee.name ?? call.callee.property?.name;
      const owner = path.findLast((node) => isFunction(node) || /Class|ChainExpression/.test(node.type));
      const spreads = call.arguments.some((/** @type {any} */ { type }) => type === "SpreadElement");
      if (call.callee.property && spreads) return; // It may have other edits.
      if (!names.has(name) || !moved.has(owner) || call.start < owner.body.start) return;
      const startsStatement = path.some(({ type, start }) => type === "ExpressionStatement" && start === call.start);
      add(wrapCall(call, name, startsStatement, source));
    },
  });
  return edits;
}

class PendingCall {
  /** @param {Generator} steps */
  constructor(steps) {
    this.steps = steps;
  }
}

/** The calls of a program that has been edited for depth. */
export class Calls {
  deepest = 0;
  endless = false;
  #depth = 0;
  #steps = 0;
  #announced = "";
  /** @type {Map<string, number>} */
  #repeats = new Map();
  #poll;

  /** @param {() => void} poll is called now and then, and as soon as the recursion is found to be endless */
  constructor(poll) {
    this.#poll = poll;
  }

  get isOver() {
    return this.endless || this.#steps > MOST_STEPS;
  }

  /** @param {string} name */
  announce(name) {
    this.#announced = name;
    return [];
  }

  /** @param {string} name @param {unknown} self @param {unknown[]} values @param {Function} body */
  enter(name, self, values, body) {
    const isAnnounced = this.#announced === name;
    this.#announced = "";
    if (isAnnounced) return new PendingCall(body.apply(self, values));
    // This call came by way of something like `forEach`, so it stays on the stack, and cannot be followed far.
    const plain = values.filter((value) => typeof value === "number" || typeof value === "string");
    const key = `${name} ${plain}`;
    const repeats = this.#repeats.get(key) ?? 0;
    if (repeats > ENDLESS_REPEATS && plain.length > 0) this.#giveUp();
    this.#repeats.set(key, repeats + 1);
    try {
      return this.#run(body.apply(self, values));
    } finally {
      if (repeats) this.#repeats.set(key, repeats);
      else this.#repeats.delete(key);
    }
  }

  #giveUp() {
    this.endless = true;
    this.#poll();
  }

  /** @param {Generator} outermost */
  #run(outermost) {
    const stack = [outermost];
    const depthBelow = this.#depth;
    let [value, failed] = [/** @type {unknown} */ (undefined), false];
    while (stack.length > 0) {
      this.#depth = depthBelow + stack.length;
      this.deepest = Math.max(this.deepest, this.#depth);
      if (this.#depth > ENDLESS_DEPTH) this.#giveUp();
      if (++this.#steps % STEPS_BETWEEN_POLLS === 0) this.#poll();
      const steps = stack[stack.length - 1];
      try {
        /** @type {IteratorResult<unknown>} */
        const next = failed ? steps.throw(value) : steps.next(value);
        [value, failed, this.#announced] = [next.value, false, ""];
        if (next.done) stack.pop();
        else if (value instanceof PendingCall) stack.push(value.steps);
      } catch (error) {
        [value, failed] = [error, true];
        stack.pop();
      }
    }
    this.#depth = depthBelow;
    if (failed) throw value;
    return value;
  }
}
