// Lists a student's functions, and calls them as the judge asks. Package calls has the protocol.
// Usage: node adapter.cjs FOLDER FILE...
// @ts-check
"use strict";

const fs = require("fs");
const path = require("path");
const readline = require("readline");
const util = require("util");
const vm = require("vm");

/** @typedef {{as: string, data: unknown}} Value */
/**
 * @typedef {object} Request
 * @property {boolean} list
 * @property {Record<string, Value>} set
 * @property {string} make
 * @property {Value[]} makeWith
 * @property {string} put
 * @property {Value} board
 * @property {string} call
 * @property {Value[]} callWith
 * @property {number} times
 * @property {string[]} getters
 * @property {string} show
 */
/** @typedef {{names: string[], evaluate: (code: string) => any, exports: any}} Module */
/** @typedef {{module: Module, owner: any, name: string, description: object}} Callable */

const [root, ...files] = process.argv.slice(2);
const demonstrationMilliseconds = 2000;

/** @type {unknown[]} What a page wants to be called once it is loaded. */
const onLoad = [];
/** @type {string[] | undefined} What the student's code prints, while that is wanted. */
let printed;

/** @type {any} Is anything from a browser or a package: it can be called, made and read. */
const standIn = new Proxy(function () {}, {
  get: (_, key) => (key === Symbol.toPrimitive ? () => 0 : key === Symbol.iterator ? function* () {} : standIn),
  set: (_, key, value) => {
    if (key === "onload") onLoad.push(value);
    return true;
  },
  apply: (_, __, [event, handler]) => {
    if (event === "load" || event === "DOMContentLoaded") onLoad.push(handler);
    return standIn;
  },
  construct: () => standIn,
});

/** @type {Map<string, Module>} */
const modules = new Map();
/** @type {Map<string, Callable>} */
const callables = new Map();
/** @type {Map<string, object>} Those that the program made of its own classes, as it left them, by class. */
const objects = new Map();

/**
 * @param {any} members
 * @returns {unknown} a stand-in that has some real members
 */
function standInWith(members) {
  return new Proxy(members, { get: (_, key) => members[key] ?? standIn });
}

/**
 * Turns a module into a script, whose names can all be reached. Lines keep their numbers.
 * @param {string} source
 * @returns {string}
 */
function asScript(source) {
  const lineEnds = (/** @type {string} */ text) => text.replace(/[^\n]/g, "");
  return source
    .replace(/^[ \t]*import\s+([^;'"]*?)\s*from\s*(['"].*?['"])/gm, (_, names, from) => {
      const bindings = names.replace(/^\*\s*as\s+/, "").replace(/\s+as\s+/g, ": ").replace(/^(\w+)\s*,\s*\{/, "{default: $1,");
      return `var ${bindings} = require(${from})${/^\w+$/.test(names) ? `.default ?? require(${from})` : ""}`;
    })
    .replace(/^[ \t]*(import\s*['"].*|export\s*\{[^}]*\}.*)/gm, lineEnds)
    .replace(/^([ \t]*)export\s+default\s+(?=(?:function|class)\s+(?!extends\b)(\w+))/gm, "$1Object.defineProperty(exports, 'default', {get: () => $2}); ")
    .replace(/^([ \t]*)export\s+default\s+/gm, "$1exports.default = ")
    .replace(/^([ \t]*)export\s+/gm, "$1")
    .replace(/^const(?=\s+\w+\s*=[^;\n{[>]*(\.width|\.height|\.inner|\s\/\s|\w\/\w))/gm, "let  "); // a size that comes from the page must be set
}

/**
 * Runs a file. If its demonstration fails or goes on and on, what it has defined by then stays.
 * @param {string} file
 * @returns {Module}
 */
function load(file) {
  const known = modules.get(file);
  if (known) return known;
  const source = asScript(fs.readFileSync(file, "utf8"));
  const script = new vm.Script(source, { filename: file });
  const commonJS = { exports: {} };
  const surroundings = "document window alert prompt setTimeout setInterval clearInterval requestAnimationFrame $";
  const context = vm.createContext({
    ...Object.fromEntries(surroundings.split(" ").map((name) => [name, standIn])),
    console: standInWith({ log: (/** @type {unknown[]} */ ...parts) => void printed?.push(parts.join(" ") + "\n") }),
    process: standInWith({ stdout: standInWith({ write: (/** @type {unknown} */ part) => void printed?.push(String(part)) }) }),
    structuredClone: globalThis.structuredClone,
    module: commonJS,
    exports: commonJS.exports,
    require: (/** @type {string} */ name) => required(name, file),
  });
  const declared = source.matchAll(/(?:\b(?:function|class|const|let|var)\s+|^|,\s*)([\p{L}_$][\p{L}\p{N}_$]*)(?=\s*(?:[=({;,]|extends\b|$))/gmu);
  /** @type {Module} */
  const module = { names: [], evaluate: (code) => vm.runInContext(code, context), exports: {} };
  modules.set(file, module);
  attempt(() => script.runInContext(context, { timeout: demonstrationMilliseconds }));
  for (context.lifeOnLoad of onLoad.splice(0)) attempt(() => vm.runInContext("lifeOnLoad()", context, { timeout: demonstrationMilliseconds }));
  module.names = [...new Set([...declared].map((match) => match[1]))].filter((name) => attempt(() => module.evaluate(`${name}, true`)));
  const values = Object.fromEntries(module.names.map((name) => [name, module.evaluate(name)]));
  const exported = commonJS.exports;
  module.exports = typeof exported === "function" ? exported : { ...values, ...attempt(() => ({ ...exported })) };
  const offered = typeof exported === "function" ? { [exported.name || "exports"]: exported } : module.exports;
  const seen = new Set();
  for (const [name, value] of Object.entries({ ...values, ...offered })) {
    if (typeof value === "function" && !seen.has(value) && source.includes(Function.prototype.toString.call(value))) {
      seen.add(value);
      register(module, `${path.relative(root, file)}:${name}`, name, value);
    }
  }
  return module;
}

/**
 * @param {string} name
 * @param {string} from
 * @returns {unknown}
 */
function required(name, from) {
  const wanted = path.resolve(path.dirname(from), name);
  const file = files.find((file) => file === wanted || file.replace(/\.\w+$/, "") === wanted);
  if (file) return load(file).exports;
  return /^(node:)?(assert|util)$/.test(name) ? require(name) : standIn;
}

/**
 * @param {() => any} action
 * @returns {any} its result, or undefined if it fails
 */
function attempt(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/**
 * @param {Module} module
 * @param {string} id
 * @param {string} name
 * @param {any} value a function or a class
 */
function register(module, id, name, value) {
  const methods = (/** @type {any} */ holder) =>
    Object.entries(Object.getOwnPropertyDescriptors(holder ?? {})).filter(([key, d]) => key !== "constructor" && typeof d.value === "function");
  const source = String(value);
  const isClass = /^class\b/.test(source);
  if (!isClass && methods(value.prototype).length === 0 && !/\bthis\.\w+\s*=\s*(function|\()/.test(source)) {
    callables.set(id, { module, owner: { [name]: value }, name, description: { id, name, params: paramsOf(source), source } });
    return;
  }
  const params = paramsOf(isClass ? (source.match(/\bconstructor\s*\([^]*/) ?? ["()"])[0] : source);
  callables.set(id, { module, owner: value, name, description: { id, class: name, makes: true, params, source: " " } });
  const own = [...source.matchAll(/\bthis\.(\w+)\s*=\s*(?=function|\([^()]*\)\s*=>)/g)].map((match) => {
    return /** @type {[string, PropertyDescriptor]} */ ([match[1], { value: source.slice(match.index + match[0].length).split(/\bthis\.\w+\s*=\s*function/)[0] }]);
  });
  for (const [method, members] of /** @type {const} */ ([[true, [...methods(value.prototype), ...own]], [false, methods(value)]])) {
    for (const [key, { value: member }] of members) {
      const description = { id: `${id}.${key}`, name: key, class: name, method, params: paramsOf(String(member)), source: String(member) };
      callables.set(description.id, { module, owner: value, name: key, description });
    }
  }
}

/**
 * @param {string} source of a function
 * @returns {{name: string, optional: boolean}[]}
 */
function paramsOf(source) {
  const match = source.replace(/\/\*[^]*?\*\//g, "").match(/^(?:async\s+)?([\w$]+)\s*=>|\(([^)]*)\)/) ?? [];
  const params = (match[1] ?? match[2] ?? "").split(",").filter((param) => param.trim() !== "");
  return params.map((param) => ({ name: param.split("=")[0].trim(), optional: param.includes("=") }));
}

/** @returns {object} */
function listing() {
  const values = [...modules.values()].flatMap((module) => module.names.map((name) => [name, module.evaluate(name)]));
  for (const [, value] of values.filter(([, value]) => isOwn(value))) objects.set(value.constructor.name, copyOf(value));
  const copiers = [...objects.keys()].map((name) => ({ id: name, class: name, makes: true, bypasses: true }));
  return {
    callables: [...[...callables.values()].map((callable) => callable.description), ...copiers],
    numbers: Object.fromEntries(values.filter(([, value]) => Number.isSafeInteger(value))),
    dynamic: true,
    pairs: true,
  };
}

/**
 * @param {any} value
 * @returns {boolean} whether it is an object of one of the student's classes
 */
function isOwn(value) {
  return typeof value === "object" && [...callables.values()].some(({ owner }) => owner === value?.constructor);
}

/**
 * @param {object} own
 * @returns {any}
 */
function copyOf(own) {
  return Object.assign(Object.create(Object.getPrototypeOf(own)), own);
}

/**
 * @param {any} value
 * @returns {boolean}
 */
function isCollection(value) {
  return Array.isArray(value) || util.types.isSet(value);
}

/**
 * Yields the places within an object, and within those of the student's that it holds.
 * @param {string} prefix
 * @param {any} holder
 * @returns {Generator<[string, unknown]>}
 */
function* placesIn(prefix, holder) {
  for (const [key, value] of Object.entries(holder ?? {})) {
    const place = `${prefix}.${key}`;
    yield [place, value];
    if (isOwn(value) && !prefix.includes(".")) yield* placesIn(place, value);
    const cell = Array.isArray(value) && Array.isArray(value[0]) ? value[0][0] : undefined;
    for (const name of typeof cell === "object" && !Array.isArray(cell) ? Object.keys(cell ?? {}) : []) {
      yield [`${place}/${name}`, value.map((/** @type {any[]} */ row) => Array.from(row, (each) => each?.[name]))];
    }
  }
}

/**
 * @param {Module} module
 * @param {any} made
 * @param {string} place
 * @param {any} value
 */
function put(module, made, place, value) {
  const [path, ofCell] = place.split("/");
  const target = path.replace(/^global\./, "").replace(/^field\./, "lifeMade.");
  const old = module.evaluate(`(lifeMade) => ${target}`)(made);
  if (ofCell) {
    old.forEach((/** @type {any[]} */ row, /** @type {number} */ y) => row.forEach((cell, x) => (cell[ofCell] = value[y]?.[x])));
  } else if (Array.isArray(old) && Array.isArray(value) && !target.includes(".")) {
    old.splice(0, Infinity, ...value); // it may be a constant
  } else {
    module.evaluate(`(lifeMade, lifeValue) => ${target} = lifeValue`)(made, value);
  }
}

/**
 * Makes a value in the student's context, or "instanceof Array" would fail there.
 * @param {Module} module
 * @param {Value} value
 * @returns {unknown}
 */
function valueIn(module, { as, data }) {
  if (as === "stand-in" || as === "default") return as === "default" ? undefined : standIn;
  // A set cannot tell equal arrays, so programs keep "x,y" in theirs.
  return module.evaluate(as === "set" ? "(json) => new Set(JSON.parse(json).map(String))" : "JSON.parse")(JSON.stringify(data));
}

/**
 * @param {Request} request
 * @returns {Record<string, unknown>}
 */
function call(request) {
  const { module, owner, name } = /** @type {Callable} */ (callables.get(request.call));
  const valueOf = (/** @type {Value} */ value) => valueIn(module, value);
  const setAll = (/** @type {any} */ made) => Object.entries(request.set).forEach(([place, value]) => attempt(() => put(module, made, place, valueOf(value))));
  setAll(undefined);
  const maker = callables.get(request.make);
  const own = objects.get(request.make);
  const made = maker ? new maker.owner(...request.makeWith.map(valueOf)) : own && copyOf(own);
  if (made) setAll(made);
  if (request.put) put(module, made, request.put, valueOf(request.board));
  const values = request.callWith.map(valueOf);
  let result;
  printed = request.show === "printed" ? [] : undefined;
  for (let i = 0; i < request.times; i++) result = (made ?? owner)[name](...values);

  const wantsGlobals = !request.show || request.show.startsWith("global.");
  /** @type {[string, unknown][]} */
  const places = [
    ["return", result],
    ["printed", printed?.join("")],
    ...values.map((value, i) => /** @type {[string, unknown]} */ ([`argument.${i}`, value])),
    ...placesIn("field", made),
    ...placesIn("return", typeof result === "object" && !isCollection(result) ? result : {}),
    ...placesIn("global", Object.fromEntries(wantsGlobals ? module.names.map((key) => [key, module.evaluate(key)]) : [])),
  ];
  const wanted = places.filter(([key, value]) => (request.show ? key === request.show : isCollection(value) || request.times === 0));
  const shown = Object.fromEntries(wanted.map(([key, value]) => [key, dataOf(value, 0)]));
  for (const getter of request.getters) {
    const get = () => dataOf(made[callables.get(getter)?.name ?? ""](), 0);
    shown[`getter.${getter}`] = request.show ? get() : attempt(get);
  }
  return shown;
}

/**
 * Returns what JSON can hold of a value, down to the cells of a board.
 * @param {any} value
 * @param {number} depth
 * @returns {unknown}
 */
function dataOf(value, depth) {
  if (value === standIn || value === undefined) return null;
  if (util.types.isSet(value)) return Array.from(value, (key) => (typeof key === "string" ? key.split(",").map(Number) : dataOf(key, 1)));
  if (depth < 2 && (Array.isArray(value) || ArrayBuffer.isView(value))) {
    return Array.from(/** @type {any[]} */ (value), (item) => dataOf(item, depth + 1));
  }
  return ["number", "boolean", "string"].includes(typeof value) || value === null ? value : { type: typeof value };
}

/**
 * @param {any} error
 * @returns {string} the trace that the student would see: without the adapter in it
 */
function traceOf(error) {
  const lines = String(error?.stack ?? error).split("\n");
  return lines.filter((line) => !/^\s+at /.test(line) || line.includes(root)).join("\n");
}

process.on("unhandledRejection", () => {}); // of a demonstration
readline.createInterface({ input: process.stdin }).on("line", (line) => {
  let reply;
  let broken = true;
  try {
    load(files[0]);
    files.forEach((file) => attempt(() => load(file)));
    broken = false;
    const request = JSON.parse(line);
    reply = request.list ? listing() : { places: call(request) };
  } catch (error) {
    reply = { crash: true, broken, output: traceOf(error) };
  }
  process.stdout.write(JSON.stringify(reply) + "\n");
});
