// Paints all of a view but its boards.
/** @import { Block, Condition, View } from "./wire.js" */
import { element, make } from "./dom.js";

/** @type {Map<string, string>} */
const painted = new Map();

/**
 * Fills an element anew from where its content has changed, so that a screen reader does not repeat the rest.
 * @template T
 * @param {string} id
 * @param {T[] | null} items
 * @param {(item: T) => Node} paint
 * @returns {boolean} whether it has
 */
function fill(id, items, paint) {
  const content = JSON.stringify(items);
  if (painted.get(id) === content) return false;
  painted.set(id, content);
  const [parent, made] = [element(id), (items ?? []).map(paint)];
  const same = made.findIndex((node, i) => !node.isEqualNode(parent.children[i] ?? null));
  const kept = same < 0 ? made.length : same;
  while (parent.children.length > kept) parent.lastElementChild?.remove();
  parent.append(...made.slice(kept));
  return true;
}

/** @param {Block} block */
function paragraph(block) {
  const spans = (block.Spans ?? []).map(({ Text, Class, Runs }) => (Runs ? make("button", "runs", Text) : Class ? make("span", Class, Text) : Text));
  const made = make("p", block.Kind, ...spans);
  if (block.Kind === "printed" || block.Kind === "verbatim") made.tabIndex = 0; // so that the keyboard can scroll it sideways
  return made;
}

/** @param {Condition} condition */
function listed({ State, Text, Said, Advice }) {
  return make("li", State, Text, make("span", "unseen", ` (${Said})`), make("small", "", Advice));
}

/**
 * A button that is off keeps the keyboard's focus, which "disabled" would drop.
 * @param {string} id
 * @param {boolean} on
 */
function enable(id, on) {
  element(id).setAttribute("aria-disabled", String(!on));
}

/** @param {View} view */
function paintButtons(view) {
  /** @param {string} name */
  const can = (name) => view.Can?.includes(name) ?? false;
  const focused = document.activeElement;
  for (const id of ["previous", "back", "play", "step", "undo"]) enable(id, can(id));
  for (const id of ["open-parts", "open-paste"]) enable(id, can("draw"));
  for (const id of ["hint", "retry", "check", "reveal", "next"]) {
    element(id).hidden = !can(id);
    element(id).classList.toggle("primary", view.Primary === id);
  }
  element("play").hidden = view.Playing;
  element("halt").hidden = !view.Playing;
  element("turning").classList.toggle("empty", view.Pages === 0);
  element("turning").classList.toggle("leads", view.Primary !== "");
  element("next-word").textContent = element("next").dataset[view.Primary === "next" ? "next" : "skip"] ?? "";
  element("ask").hidden = !view.Asks || view.Solved;
  if (focused instanceof HTMLElement && focused.closest("[hidden]")) {
    const other = { play: "halt", halt: "play" }[focused.id];
    element(other ?? (view.Primary || "words")).focus();
  }
}

/** @param {View} view */
export function paintWords(view) {
  document.title = element("title").textContent = view.Title;
  element("counter").textContent = view.Counter;
  element("solved").hidden = !view.Solved;
  element("prompt").textContent = view.Prompt;
  element("progress").style.setProperty("--done", `${Math.min(view.Page / view.Pages || 0, 1) * 100}%`);
  element("desk").classList.toggle("wordy", !view.Boards);
  paintButtons(view);
  fill("status", view.Status, (fact) => make("span", "", fact));
  fill("key", view.Key, ({ Ink, Text }) => make("span", "", Ink ? make("i", `ink${Ink}`) : "", Text));
  fill("conditions", view.Conditions, listed);
  if (fill("slide", view.Slide, paragraph)) {
    element("words").scrollTop = 0;
    element("desk").style.removeProperty("--printed");
    measureWords();
  }
  if (!fill("output", view.Output, paragraph)) return;
  // Only a typed line changes this, so that the room stays as it is while the pupil draws.
  if (view.Output?.some(({ Kind }) => Kind === "command")) element("desk").style.setProperty("--printed", `${element("output").offsetHeight}px`);
  showOutput();
}

/** Tells the style sheet how high a page's words are. Messages are left out, so that none moves the board beneath a finger. */
export function measureWords() {
  const height = element("slide").offsetHeight + element("ask").offsetHeight;
  element("desk").style.setProperty("--words", `calc(${height}px + ${element("conditions").childElementCount} * 1.9rem)`);
}

/** Scrolls to what the last action has brought about. */
export function showOutput() {
  element("output").lastElementChild?.scrollIntoView({ block: "nearest" });
}

/** How many characters of printed output fit on a line. */
export function columns() {
  const characterWidth = 7.85; // at the 13 pixels of .printed
  return Math.floor((element("slide").clientWidth - 24) / characterWidth);
}
