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
/** @typedef {{id: string, with: Value[]}} Call */
/**
 * @typedef {object} Request
 * @property {boolean} list
 * @property {boolean} started
 * @property {Record<string, Value>} set
 * @property {string} make
 * @property {Value[]} makeWith
 * @property {Call[]} prepare
 * @property {string} put
 * @property {Value} board
 * @property {Call[]} ahead
 * @property {string} call
 * @property {Value[]} callWith
 * @property {Call[]} after
 * @property {number} times
 * @property {string[]} getters
 * @property {string} show
 * @property {boolean} trying
 */
/** @typedef {{names: string[], evaluate: (code: string) => any, exports: any}} Module is a file's scope, or a function's. */
/** @typedef {{module: Module, owner: any, name: string, description: {id: string, method?: boolean, makes?: boolean, [more: string]: unknown}}} Callable */

const [root, ...files] = process.argv.slice(2);
const demonstrationMilliseconds = 2000;
const offered = 286; // is any size that a started program asks the page for
const browser = `document window alert prompt confirm setTimeout clearTimeout setInterval clearInterval requestAnimationFrame
  cancelAnimationFrame addEventListener $ jQuery d3 angular navigator location localStorage performance Image`;
const p5 = `background fill noFill stroke noStroke strokeWeight rect square ellipse circle line text textSize textAlign color frameRate
  setFrameRate loop noLoop createButton createSlider`;

/** Whether the program is run as a page would run it, with its inner functions laid open. */
let started = false;
/** @type {unknown[]} What a page wants to be called once it is loaded. */
const onLoad = [];
/** @type {string[] | undefined} What the student's code prints, while that is wanted. */
let printed;
/** @type {Record<string | symbol, number>} The sizes that a started program has given its canvas. */
const canvas = {};

/** @type {any} Is anything from a browser or a package: it can be called, made and read. */
const standIn = new Proxy(function () {}, {
  get: (_, key) => {
    if (key === Symbol.toPrimitive) return () => (started ? offered : 0);
    if (key === Symbol.iterator) return function* () {};
    return key === "firstChild" || key === "lastChild" ? null : (canvas[key] ?? standIn); // code may remove children until there are none
  },
  set: (_, key, value) => {
    if (key === "onload") onLoad.push(value);
    if (started && (key === "width" || key === "height") && typeof value === "number") canvas[key] = value;
    return true;
  },
  apply: (_, __, values) => {
    const handler = values.at(-1);
    const wraps = started && typeof handler === "function" && handler !== standIn && String(handler).includes("lifeScope(");
    if (wraps || values[0] === "load" || values[0] === "DOMContentLoaded") onLoad.push(wraps ? handler : values[1]);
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
 * Has main and each function that defines others hand its scope to lifeScope. Lines keep their numbers.
 * @param {string} source
 * @returns {string}
 */
function withOpenScopes(source) {
  const code = source.replace(/\/\/.*|\/\*[^]*?\*\/|(["'])(?:\\.|(?!\1).)*\1/g, (text) => " ".repeat(text.length));
  const defines = /\bfunction\s+[\w$]+\s*\(|\bclass\s+\w|\b(?:const|let|var)\s+[\w$]+\s*=\s*(?:function\b|\([^()]*\)\s*=>)/;
  for (const header of [...code.matchAll(/(?:\bfunction\b[\s\w$]*\([^()]*\)|=>)\s*\{/g)].reverse()) {
    const open = header.index + header[0].length;
    const start = open + (source.slice(open).match(/^\s*["']use strict["'];/)?.[0].length ?? 0);
    let end = start;
    for (let depth = 1; depth > 0 && end < code.length; end++) depth += Number(code[end] === "{") - Number(code[end] === "}");
    if (/\bmain\b/.test(header[0]) || defines.test(code.slice(start, end))) source = `${source.slice(0, start)}lifeScope(${start}, (lifeCode) => eval(lifeCode));${source.slice(start)}`;
  }
  return source;
}

/**
 * @param {any} context
 * @returns {object} what the library p5 gives a sketch
 */
function sketching(context) {
  const { floor, ceil, round, abs, min, max } = Math;
  return {
    ...Object.fromEntries(p5.split(/\s+/).map((name) => [name, standIn])),
    ...{ floor, ceil, round, abs, min, max, int: Math.trunc, windowWidth: offered, windowHeight: offered, displayWidth: offered, displayHeight: offered },
    random: (/** @type {any} */ low = 1, high = 0) => (Array.isArray(low) ? low[0] : high + Math.random() * (low - high)),
    createCanvas: (/** @type {number} */ width, /** @type {number} */ height) => standInWith(Object.assign(context, { width, height })),
  };
}

/**
 * Runs a file. If its demonstration fails or goes on and on, what it has defined by then stays.
 * @param {string} file
 * @returns {Module}
 */
function load(file) {
  const known = modules.get(file);
  if (known) return known;
  const source = (started ? withOpenScopes : String)(asScript(fs.readFileSync(file, "utf8")));
  const script = new vm.Script(source, { filename: file });
  const commonJS = { exports: {} };
  /** @type {Map<number, (code: string) => any>} */
  const scopes = new Map();
  const context = vm.createContext({
    ...Object.fromEntries(browser.split(/\s+/).map((name) => [name, standIn])),
    console: standInWith({ log: (/** @type {unknown[]} */ ...parts) => void printed?.push(parts.join(" ") + "\n") }),
    process: standInWith({ stdout: standInWith({ write: (/** @type {unknown} */ part) => void printed?.push(String(part)) }) }),
    structuredClone: globalThis.structuredClone,
    module: commonJS,
    exports: commonJS.exports,
    require: (/** @type {string} */ name) => required(name, file),
    lifeScope: (/** @type {number} */ at, /** @type {(code: string) => any} */ evaluate) => scopes.has(at) || scopes.set(at, evaluate),
  });
  if (/\bfunction\s+(setup|draw)\b/.test(source) && /[^.]\b(createCanvas|rect)\(/.test(source)) Object.assign(context, sketching(context));
  const supplied = new Set(Object.keys(context));
  const declared = source.matchAll(/(?:\b(?:function|class|const|let|var)\s+|^|,\s*)([\p{L}_$][\p{L}\p{N}_$]*)(?=\s*(?:[=({;,]|extends\b|$))/gmu);
  /** @type {Module} */
  const module = { names: [], evaluate: (code) => vm.runInContext(code, context), exports: {} };
  modules.set(file, module);
  attempt(() => script.runInContext(context, { timeout: demonstrationMilliseconds }));
  const runHandlers = () => {
    for (const handler of /** @type {any[]} */ (onLoad.splice(0))) attempt(() => briefly(() => handler(standIn)));
  };
  runHandlers();
  const mentioned = [...declared].map((match) => match[1]);
  for (const name of started ? new Set(mentioned) : []) {
    // The page's own text, which is not handed in, may call these.
    const start = attempt(() => module.evaluate(name));
    if (typeof start !== "function" || start === standIn) continue;
    const scope = String(start).match(/^[^{]*\{(?:\s*.use strict.;)?lifeScope\((\d+)/);
    if (scope ? !scopes.has(Number(scope[1])) : /^(setup|init\w*|main)$/.test(name)) attempt(() => briefly(() => start(...Array(start.length).fill(offered))));
  }
  runHandlers();
  const names = [...new Set([...mentioned, ...Object.keys(context).filter((name) => !supplied.has(name))])];
  const valuesIn = (/** @type {Module} */ scope) => {
    scope.names = names.filter((name) => attempt(() => scope.evaluate(`(${name}), true`)));
    return Object.fromEntries(scope.names.map((name) => [name, scope.evaluate(name)]));
  };
  const values = valuesIn(module);
  const exported = commonJS.exports;
  module.exports = typeof exported === "function" ? exported : { ...values, ...attempt(() => ({ ...exported })) };
  const seen = new Set();
  const registerAll = (/** @type {Module} */ scope, /** @type {string} */ prefix, /** @type {any} */ holder, owner = "") => {
    for (const [name, value] of Object.entries(holder)) {
      if (seen.has(value) || !seen.add(value)) continue;
      if (typeof value === "function" && source.includes(Function.prototype.toString.call(value))) {
        register(scope, prefix + name, name, value, owner ? holder : undefined);
      } else if (isLiteral(value) && !owner && started) {
        registerAll(scope, `${prefix}${name}.`, value, name);
      }
    }
  };
  const prefix = `${path.relative(root, file)}:`;
  registerAll(module, prefix, { ...values, ...(typeof exported === "function" ? { [exported.name || "exports"]: exported } : module.exports) });
  for (const [at, evaluate] of [...scopes]) {
    const scope = { names: [], evaluate, exports: {} };
    modules.set(`${file}:${at}`, scope);
    registerAll(scope, `${prefix}${at}:`, valuesIn(scope));
  }
  return module;
}

/**
 * Stops an action that goes on and on.
 * @param {() => any} action
 * @returns {any} its result
 */
function briefly(action) {
  watched.action = action;
  return vm.runInContext("action()", watched, { timeout: demonstrationMilliseconds, displayErrors: false });
}
const watched = vm.createContext({});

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
 * @param {object} owner what is "this" in a function
 */
function register(module, id, name, value, owner = { [name]: value }) {
  const methods = (/** @type {any} */ holder) =>
    Object.entries(Object.getOwnPropertyDescriptors(holder ?? {})).filter(([key, d]) => key !== "constructor" && typeof d.value === "function");
  const source = String(value);
  const isClass = /^class\b/.test(source);
  if (!isClass && methods(value.prototype).length === 0 && !/\bthis\.\w+\s*=\s*(function|\()/.test(source)) {
    callables.set(id, { module, owner, name, description: { id, name, params: paramsOf(source), source } });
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
    offered,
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
 * @param {any} value
 * @returns {boolean} whether it is an object of no class
 */
function isLiteral(value) {
  return typeof value === "object" && value?.constructor?.name === "Object" && !util.types.isProxy(value);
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
  return Array.isArray(value) || ArrayBuffer.isView(value) || util.types.isSet(value);
}

/**
 * Yields a place and those within it.
 * @param {string} place
 * @param {any} value
 * @param {unknown[]} around
 * @returns {Generator<[string, unknown]>}
 */
function* placesIn(place, value, around = []) {
  yield [place, value];
  const cell = Array.isArray(value) ? (Array.isArray(value[0]) ? value[0][0] : value[0]) : undefined;
  for (const name of typeof cell === "object" && !isCollection(cell) ? Object.keys(cell ?? {}) : []) {
    if (["number", "boolean", "string"].includes(typeof cell[name])) yield [`${place}/${name}`, fieldOf(value, name)];
  }
  if (around.length === 3 || around.includes(value)) return;
  /** @type {Record<string, unknown>} */
  let parts = isLiteral(value) ? value : {};
  if (isOwn(value)) {
    const code = [value.constructor, ...Object.values(Object.getOwnPropertyDescriptors(value.constructor.prototype)).map((d) => d.value)].join();
    parts = { ...Object.fromEntries([...code.matchAll(/\bthis\.(\w+)\s*=[^=]/g)].map((match) => [match[1], undefined])), ...value };
  } else if (isCollection(cell) && cell.length > 3 && place !== "return") {
    parts = value.length === 2 ? { 0: value[0], "-1": value[1] } : { "-1": value.at(-1) };
  }
  for (const [name, part] of Object.entries(parts).slice(0, 500)) {
    if (!/[./]/.test(name)) yield* placesIn(`${place}.${name}`, part, [...around, value]);
  }
}

/**
 * @param {any} cells a board of objects, or one of them
 * @param {string} name
 * @returns {unknown}
 */
function fieldOf(cells, name) {
  return Array.isArray(cells) ? Array.from(cells, (each) => fieldOf(each, name)) : cells?.[name];
}

/**
 * @param {any} cells a board of objects, or one of them
 * @param {string} name
 * @param {any} states
 */
function setField(cells, name, states) {
  if (Array.isArray(cells)) cells.forEach((each, i) => setField(each, name, states?.[i]));
  else cells[name] = states;
}

/**
 * @param {any} old
 * @param {any} value
 * @returns {any} the value, with typed arrays where the old one has them
 */
function like(old, value) {
  if (!Array.isArray(value)) return value;
  if (ArrayBuffer.isView(old)) return /** @type {any} */ (old).constructor.from(value);
  return ArrayBuffer.isView(old?.[0]) ? value.map((row) => like(old[0], row)) : value;
}

/** The places of one request. */
class Places {
  /** @param {Module} module */
  constructor(module) {
    this.module = module;
    /** @type {Record<string, any>} What "field", "return" and the like stand for. */
    this.roots = {};
    /** @type {(() => void)[]} */
    this.undo = [];
    for (const [name, old] of Object.entries(this.globals())) {
      const items = Array.isArray(old) ? [...old] : [];
      this.undo.push(() => {
        if (Array.isArray(old)) refill(old, items);
        if (!Object.is(this.get(`global.${name}`), old)) this.assign(`global.${name}`, old);
      });
    }
  }

  /** Takes back what was put or assigned, so that one guess does not spoil the next. */
  restore() {
    this.undo.reverse().forEach(attempt);
  }

  /**
   * @param {string} code of a function
   * @returns {any}
   */
  compiled(code) {
    const known = (/** @type {any} */ (this.module).compiled ??= new Map());
    return known.get(code) ?? known.set(code, this.module.evaluate(`(${code})`)).get(code);
  }

  /** @returns {Record<string, unknown>} */
  globals() {
    return this.compiled(`() => ({${this.module.names}})`)();
  }

  /**
   * @param {string} place
   * @returns {any}
   */
  get(place) {
    const [path, ofCell] = place.split("/");
    const [kind, ...names] = path.split(".");
    const outermost = kind === "global" ? this.compiled(`() => ${names.shift()}`)() : this.roots[kind];
    const value = names.reduce((holder, name) => (name === "-1" ? holder?.at(-1) : holder?.[name]), outermost);
    return ofCell ? fieldOf(value, ofCell) : value;
  }

  /**
   * @param {string} place
   * @param {unknown} value
   */
  assign(place, value) {
    const [outer, name] = place.split(/\.(?=[^.]*$)/);
    if (outer === "global") this.compiled(`(lifeValue) => ${name} = lifeValue`)(value);
    else this.get(outer)[name === "-1" ? this.get(outer).length - 1 : name] = value;
  }

  /**
   * @param {string} place
   * @param {any} value
   */
  put(place, value) {
    const [path, ofCell] = place.split("/");
    const old = this.get(path);
    if (ofCell) return setField(old, ofCell, value);
    if (/^global\.[^.]*$/.test(path) && isCollection(old) && Array.isArray(value)) {
      // It may be a constant.
      if (Array.isArray(old)) return refill(old, like(old, value));
      if (old.length === value.length) return old.set(value);
    }
    // Two names for one board stay so, as that is a common bug.
    const outer = path.slice(0, path.lastIndexOf("."));
    const twins = Object.entries(outer === "global" ? {} : this.get(outer)).filter(([, part]) => part === old && isCollection(old));
    const board = like(old, value);
    for (const each of [path, ...twins.map(([name]) => `${outer}.${name}`)]) {
      this.assign(each, board);
      this.undo.push(() => this.assign(each, old));
    }
  }

  /**
   * Makes a value in the student's context, or "instanceof Array" would fail there.
   * @param {Value} value
   * @returns {unknown}
   */
  make({ as, data }) {
    if (as === "stand-in" || as === "default") return as === "default" ? undefined : standIn;
    if (as === "place") return this.get(String(data));
    if (as === "own") return [this.module, ...modules.values()].find(({ names }) => names.includes(String(data)))?.evaluate(String(data)) ?? standIn;
    // A set cannot tell equal arrays, so programs keep "x,y" in theirs.
    return this.compiled(as === "set" ? "(json) => new Set(JSON.parse(json).map(String))" : "JSON.parse")(JSON.stringify(data));
  }

  /**
   * @param {string} id
   * @param {unknown[]} values
   * @returns {unknown}
   */
  invoke(id, values) {
    const { owner, name, description } = /** @type {Callable} */ (callables.get(id));
    return description.makes ? new owner(...values) : (description.method ? this.roots.field : owner)[name](...values);
  }
}

/**
 * @param {unknown[]} array
 * @param {unknown[]} items
 */
function refill(array, items) {
  array.length = items.length;
  items.forEach((item, i) => (array[i] = item));
}

/**
 * @param {Request} request
 * @param {Places} places
 */
function play(request, places) {
  const valuesOf = (/** @type {Value[]} */ values) => values.map((value) => places.make(value));
  const run = (/** @type {Call[]} */ calls) => calls.forEach((call) => places.invoke(call.id, valuesOf(call.with)));
  const setAll = () => Object.entries(request.set).forEach(([place, value]) => attempt(() => places.put(place, places.make(value))));
  setAll();
  const own = objects.get(request.make);
  if (request.make) places.roots.field = own ? copyOf(own) : places.invoke(request.make, valuesOf(request.makeWith));
  if (request.prepare.length > 0) {
    setAll();
    attempt(() => run(request.prepare));
  }
  setAll();
  if (request.put) places.put(request.put, places.make(request.board));
  places.roots.argument = valuesOf(request.callWith);
  printed = request.show === "printed" ? [] : undefined;
  for (let i = 0; i < request.times; i++) {
    run(request.ahead);
    if (request.callWith.some((value) => value.as === "place")) places.roots.argument = valuesOf(request.callWith); // the step may replace that
    places.roots.return = places.invoke(request.call, places.roots.argument);
    run(request.after);
  }
  places.roots.printed = printed?.join("");
}

/**
 * @param {Request} request
 * @param {Places} places
 * @returns {Record<string, unknown>}
 */
function show(request, places) {
  const { field, argument } = places.roots;
  /** @type {[string, unknown][]} */
  const found = request.show
    ? [[request.show, places.get(request.show)]]
    : [
        ...argument.map((/** @type {unknown} */ value, /** @type {number} */ i) => [`argument.${i}`, value]),
        ...placesIn("field", field),
        ...placesIn("return", places.roots.return),
        ...placesIn("global", places.globals()),
      ].filter(([, value]) => isCollection(value) || request.times === 0);
  const shown = Object.fromEntries(found.map(([place, value]) => [place, dataOf(value, 0)]));
  for (const getter of request.getters) {
    const get = () => dataOf(places.invoke(getter, []), 0);
    shown[`getter.${getter}`] = request.show ? get() : attempt(get);
  }
  return shown;
}

/**
 * @param {Request} request
 * @returns {object}
 */
function call(request) {
  const places = new Places(/** @type {Callable} */ (callables.get(request.call)).module);
  const answer = () => {
    play(request, places);
    return { places: show(request, places) };
  };
  try {
    return request.trying ? briefly(answer) : answer();
  } catch (error) {
    if (/** @type {any} */ (error)?.code === "ERR_SCRIPT_EXECUTION_TIMEOUT") return { crash: true, endless: true };
    throw error;
  } finally {
    places.restore();
  }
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
    const request = JSON.parse(line);
    if (request.started && !started) {
      started = true;
      [modules, callables, objects].forEach((known) => known.clear());
    }
    load(files[0]);
    files.forEach((file) => attempt(() => load(file)));
    broken = false;
    reply = request.list ? listing() : call(request);
  } catch (error) {
    reply = { crash: true, broken, output: traceOf(error) };
  }
  process.stdout.write(JSON.stringify(reply) + "\n");
});
