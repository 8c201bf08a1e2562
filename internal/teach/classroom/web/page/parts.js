// Choosing a part from the library, stamping it, and nudging it. Both are commands like any other.
/** @import { Cell, Part, Request } from "./wire.js" */
/** @import { BoardPainter } from "./board.js" */
import { element, make, offerField, typed } from "./dom.js";

/**
 * @param {Part} part
 * @returns {Cell}
 */
const sizeOf = (part) => [Math.max(...part.Cells.map(([x]) => x)) + 1, Math.max(...part.Cells.map(([, y]) => y)) + 1];

/** @param {Part} part */
function thumbnail(part) {
  const canvas = make("canvas", "");
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const [width, height] = sizeOf(part);
  const side = (canvas.width = canvas.height = 192);
  const size = Math.floor(side / Math.max(width, height, 5));
  const filled = size > 8 ? size - 2 : size;
  pen.fillStyle = getComputedStyle(document.body).getPropertyValue("--alive");
  for (const [x, y] of part.Cells) pen.fillRect((side - width * size) / 2 + x * size, (side - height * size) / 2 + y * size, filled, filled);
  return canvas;
}

export class Parts {
  /** @type {Part | null} */
  #inHand = null;
  #dialog = typed("parts", HTMLDialogElement);

  /**
   * @param {BoardPainter} painter
   * @param {(request: Request) => boolean} send
   */
  constructor(painter, send) {
    this.painter = painter;
    this.send = send;
    const search = typed("search", HTMLInputElement);
    element("open-parts").addEventListener("click", () => this.#open());
    element("stamped").addEventListener("click", () => {
      this.putAway();
      element("open-parts").focus();
    });
    search.addEventListener("keydown", (event) => {
      const shown = [...element("shelf").querySelectorAll("button")].filter((button) => !button.hidden);
      if (event.key !== "Enter") return;
      event.preventDefault();
      (shown.find((button) => button.textContent?.toLowerCase() === search.value.trim().toLowerCase()) ?? shown[0])?.click();
    });
    search.addEventListener("input", () => this.#filter(search.value));
    this.#dialog.addEventListener("close", () => this.#filter((search.value = "")));
  }

  /** @param {string} wanted */
  #filter(wanted) {
    for (const button of element("shelf").querySelectorAll("button")) {
      button.hidden = !`${button.value} ${button.textContent} ${button.title}`.toLowerCase().includes(wanted.trim().toLowerCase());
    }
  }

  async #open() {
    this.#dialog.showModal();
    offerField("search");
    if (element("shelf").firstChild) return;
    /** @type {Part[]} */
    const parts = await fetch("parts.json")
      .then((response) => response.json())
      .catch(() => []); // the page says that it is offline, and the next opening tries again
    element("shelf").replaceChildren(
      ...parts.map((part) => {
        const button = make("button", "", thumbnail(part), part.Title);
        button.title = part.Summary;
        button.value = part.Name;
        button.addEventListener("click", () => this.#take(part));
        return button;
      }),
    );
  }

  /** @param {Part} part */
  #take(part) {
    this.#dialog.close();
    this.#hold(part);
    element("stamp-note").textContent = element("stamp-note").dataset.say?.replace("{name}", part.Title) ?? "";
    this.painter.canvas.focus();
  }

  /** @param {Part | null} part */
  #hold(part) {
    this.#inHand = part;
    this.painter.ghost = [];
    this.painter.repaint();
    element("stamping").hidden = false;
    element("stamp-note").hidden = !part;
    element("nudges").hidden = Boolean(part);
  }

  putAway() {
    this.#hold(null);
    element("stamping").hidden = true;
  }

  /**
   * @param {Cell} by
   * @returns {boolean} whether a part has just been put down
   */
  nudge([right, down]) {
    const nudging = !element("stamping").hidden && !this.#inHand;
    if (nudging) this.send({ Do: "command", Text: `nudge ${right} ${down}` });
    return nudging;
  }

  /**
   * @param {Cell} middle
   * @param {boolean} down
   * @returns {boolean} whether a part is in hand
   */
  stamp(middle, down) {
    const part = this.#inHand;
    if (!part) return false;
    const [width, height] = sizeOf(part);
    const [left, top] = [middle[0] - Math.floor(width / 2), middle[1] - Math.floor(height / 2)];
    this.painter.ghost = part.Cells.map(([x, y]) => [left + x, top + y]);
    this.painter.repaint();
    if (down && this.send({ Do: "command", Text: `place lib:${part.Name} ${left} ${top}` })) this.#hold(null);
    return true;
  }
}
