// Finding and making elements. Text only ever goes in as text.

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function typed(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no ${id}`);
  return found;
}

/** @param {string} id */
export const element = (id) => typed(id, HTMLElement);

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {string} className
 * @param {(string | Node)[]} children
 */
export function make(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

/**
 * @param {string} id of a form
 * @param {() => void} handle
 */
export function onSubmit(id, handle) {
  element(id).addEventListener("submit", (event) => {
    event.preventDefault();
    handle();
  });
}

/**
 * Puts the cursor in a field, unless that would call up a keyboard that covers the page.
 * @param {string} id
 */
export function offerField(id) {
  if (!matchMedia("(pointer: coarse)").matches) element(id).focus();
}

/** @type {Map<string, string>} */
const remembered = new Map();

/**
 * What the browser keeps for this class. Where it may keep nothing, that lasts until a reload.
 * @param {string} name
 * @param {string} [value] to keep
 */
export function kept(name, value) {
  const key = location.pathname + name;
  if (value !== undefined) remembered.set(key, value);
  try {
    if (value !== undefined) localStorage.setItem(key, value);
    return remembered.get(key) ?? localStorage.getItem(key) ?? "";
  } catch {
    return remembered.get(key) ?? "";
  }
}
