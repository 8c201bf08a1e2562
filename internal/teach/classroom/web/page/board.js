// Paints boards on the canvas.
/** @import { Board, Cell } from "./wire.js" */
import { Camera } from "./camera.js";

const ruler = 22; // pixels above and to the left, for the coordinates
const titleHeight = 22;
const firstLive = "A".charCodeAt(0);
const firstDead = "a".charCodeAt(0);

/**
 * @param {Board} board
 * @param {number} i a square's index
 */
function inkAt(board, i) {
  const code = board.Inks.charCodeAt(i);
  return code - (code < firstDead ? firstLive : firstDead);
}

export class BoardPainter {
  camera = new Camera();
  /** @type {Board[]} */
  boards = [];
  /** @type {{Ink: number, Text: string}[]} */
  key = [];
  /** Cells that are shown as changed before the server has said so. @type {Map<string, {cell: Cell, alive: boolean}>} */
  pending = new Map();
  /** The part that is about to be put down. @type {Cell[]} */
  ghost = [];
  /** @type {Cell | null} */
  cursor = null;
  /** @type {Map<string, string>} */
  #colours = new Map();
  #asked = false;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.canvas = canvas;
    this.pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => {
      this.#colours.clear();
      this.repaint();
    });
  }

  get #top() {
    return ruler + (this.boards.length > 1 ? titleHeight : 0);
  }

  /** Gives the camera the room that each board has. */
  measure() {
    this.camera.width = Math.max(this.canvas.clientWidth / Math.max(this.boards.length, 1) - 1.5 * ruler, 1);
    this.camera.height = Math.max(this.canvas.clientHeight - this.#top - 2, 1);
  }

  /**
   * @param {MouseEvent} event
   * @returns {[number, number]} the place as the camera counts it
   */
  place(event) {
    const box = this.canvas.getBoundingClientRect();
    return [event.clientX - box.left - ruler, event.clientY - box.top - this.#top];
  }

  /**
   * @param {Cell} cell
   * @returns {number | undefined} its square on the first board; undefined unless it is in view, and large enough to tell
   */
  #index(cell) {
    const board = this.boards[0];
    if (board?.Side !== 1) return undefined;
    const [column, row] = [cell[0] - board.X, cell[1] - board.Y];
    return column >= 0 && row >= 0 && column < board.Columns && row < board.Rows ? row * board.Columns + column : undefined;
  }

  /** @param {Cell} cell */
  alive(cell) {
    const i = this.#index(cell);
    return i === undefined ? undefined : (this.pending.get(String(cell))?.alive ?? this.boards[0].Inks.charCodeAt(i) < firstDead);
  }

  /**
   * Says what a cell shows, for a screen reader.
   * @param {Cell} cell
   */
  describe(cell) {
    const [board, i] = [this.boards[0], this.#index(cell)];
    if (i === undefined) return "";
    const state = this.canvas.dataset[this.alive(cell) ? "alive" : "dead"]?.replace("{cell}", String(cell));
    const ink = inkAt(board, i);
    const plain = this.pending.has(String(cell)) || this.#colour(`even${ink}`) === this.#colour("alive");
    return [state, !plain && this.key.find(({ Ink }) => Ink === ink)?.Text, board.Numbers?.[i]].filter(Boolean).join("; ");
  }

  repaint() {
    if (this.#asked) return;
    this.#asked = true;
    requestAnimationFrame(() => {
      this.#asked = false;
      this.#paint();
    });
  }

  /** @param {string} name of a variable of the style sheet */
  #colour(name) {
    if (!this.#colours.has(name)) this.#colours.set(name, getComputedStyle(this.canvas).getPropertyValue(`--${name}`).trim());
    return this.#colours.get(name) ?? "";
  }

  #paint() {
    const { canvas, pen, camera } = this;
    canvas.width = Math.round(canvas.clientWidth * devicePixelRatio);
    canvas.height = Math.round(canvas.clientHeight * devicePixelRatio);
    this.boards.forEach((board, i) => {
      const left = Math.round((i * canvas.clientWidth) / this.boards.length) + ruler;
      pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, Math.round(left * devicePixelRatio), Math.round(this.#top * devicePixelRatio));
      pen.textBaseline = "middle";
      const box = {
        left: Math.max(camera.left(board.X), 0),
        top: Math.max(camera.top(board.Y), 0),
        right: Math.min(camera.left(board.X + board.Columns * board.Side), camera.width),
        bottom: Math.min(camera.top(board.Y + board.Rows * board.Side), camera.height),
      };
      if (box.right <= box.left || box.bottom <= box.top) return;
      this.#rulers(board, box);
      pen.save();
      pen.beginPath();
      if (pen.roundRect) pen.roundRect(box.left, box.top, box.right - box.left, box.bottom - box.top, Math.min(camera.size / 5, 10));
      else pen.rect(box.left, box.top, box.right - box.left, box.bottom - box.top);
      pen.clip();
      this.#squares(board);
      if (i === 0) this.#hand();
      pen.restore();
      this.#labels(board);
    });
  }

  /**
   * Fills a square on whole pixels. One that stands out is a rounded tile, so that neighbours can be counted.
   * @param {Cell} cell
   * @param {number} side in cells
   * @param {string} colour
   * @param {string} form tile, ring, or wash for one that is flat
   * @param {number} strength
   */
  #fill([x, y], side, colour, form, strength = 1) {
    const { pen, camera } = this;
    /** @param {number} n */
    const whole = (n) => Math.round(n * devicePixelRatio) / devicePixelRatio;
    const [left, top] = [whole(camera.left(x)), whole(camera.top(y))];
    const [width, height] = [whole(camera.left(x + side)) - left, whole(camera.top(y + side)) - top];
    pen.fillStyle = pen.strokeStyle = this.#colour(colour);
    pen.globalAlpha = strength;
    if (form === "wash" || width < 7 || !pen.roundRect) {
      pen.fillRect(left, top, Math.max(width, 1), Math.max(height, 1));
    } else {
      pen.lineWidth = Math.max(width / 16, 1.5);
      const inset = Math.max(whole(width / 28), 0.5) + (form === "ring" ? pen.lineWidth / 2 : 0);
      pen.beginPath();
      pen.roundRect(left + inset, top + inset, width - 2 * inset, height - 2 * inset, width / (form === "ring" ? 9 : 7));
      if (form === "ring") {
        pen.globalAlpha = 0.6;
        pen.fill();
        pen.globalAlpha = 1;
        pen.stroke();
        pen.globalAlpha = 0.25;
        pen.strokeStyle = this.#colour("text");
        pen.stroke();
      } else {
        pen.fill();
      }
    }
    pen.globalAlpha = 1;
  }

  /**
   * @param {Cell} cell
   * @param {number} side
   */
  #chequer(cell, side) {
    if ((cell[0] / side + cell[1] / side) % 2) this.#fill(cell, side, "dead-odd", "wash", this.camera.size < 16 ? 0.45 : 0.6);
  }

  /** @param {Board} board */
  #squares(board) {
    const { pen, camera } = this;
    const small = board.Side * camera.size < 5;
    pen.fillStyle = this.#colour("dead");
    pen.fillRect(0, 0, camera.width, camera.height);
    pen.font = `650 ${camera.size * 0.44}px system-ui, sans-serif`;
    pen.textAlign = "center";
    for (let i = 0; i < board.Inks.length; i++) {
      const ink = inkAt(board, i);
      const form = this.#colour(`form${ink}`) || "tile";
      const dead = this.#colour(`even${ink}`) === this.#colour("dead");
      /** @type {Cell} */
      const cell = [board.X + (i % board.Columns) * board.Side, board.Y + Math.floor(i / board.Columns) * board.Side];
      if (!small) this.#chequer(cell, board.Side);
      if (!dead) this.#fill(cell, board.Side, `even${ink}`, form, form === "wash" ? 0.7 : 1);
      const number = board.Numbers?.[i];
      if (number && !small) {
        pen.fillStyle = this.#colour(form === "tile" ? `label${ink}` : "text");
        pen.fillText(number, camera.left(cell[0] + 0.5), camera.top(cell[1] + 0.53));
      }
    }
  }

  #hand() {
    const { pen, camera } = this;
    for (const { cell, alive } of this.pending.values()) {
      this.#fill(cell, 1, "dead", "wash");
      this.#chequer(cell, 1);
      if (alive) this.#fill(cell, 1, "alive", "tile");
    }
    for (const cell of this.ghost) this.#fill(cell, 1, "text", "tile", 0.55);
    if (this.cursor) {
      pen.strokeStyle = this.#colour("text");
      pen.lineWidth = Math.max(camera.size / 14, 2);
      pen.strokeRect(camera.left(this.cursor[0]) + 1, camera.top(this.cursor[1]) + 1, camera.size - 2, camera.size - 2);
    }
  }

  /**
   * @param {Board} board
   * @param {{left: number, top: number, right: number, bottom: number}} box
   */
  #rulers(board, box) {
    const { pen, camera } = this;
    pen.font = `500 ${camera.size > 40 ? 14 : 11}px system-ui, sans-serif`;
    pen.fillStyle = this.#colour("faint");
    const [firstX, firstY] = camera.cellAt(box.left + 1, box.top + 1);
    const widest = Math.max(pen.measureText(String(firstX)).width, pen.measureText(String(camera.cellAt(box.right, 0)[0])).width);
    let every = 1;
    for (let i = 0; every * camera.size < Math.max(widest + 9, 22); i++) every *= i % 2 ? 2 : 5;
    pen.textAlign = "center";
    // Far out on the plane, adding to a number no longer changes it, so the loops count.
    for (let i = 0; i < 200; i++) {
      const x = (Math.ceil(firstX / every) + i) * every;
      const left = camera.left(x + 0.5);
      if (left > box.left && left < box.right) pen.fillText(String(x), left, box.top - 10);
    }
    pen.textAlign = "right";
    for (let i = 0; i < 200; i++) {
      const y = (Math.ceil(firstY / every) + i) * every;
      const top = camera.top(y + 0.5);
      if (top > box.top && top < box.bottom) pen.fillText(String(y), box.left - 6, top, box.left + ruler - 6);
    }
    if (board.Title) {
      pen.font = "600 14px system-ui, sans-serif";
      pen.fillStyle = this.#colour("text");
      pen.textAlign = "left";
      pen.fillText(board.Title, box.left, box.top - ruler - 9, camera.width - box.left);
    }
  }

  /** @param {Board} board */
  #labels(board) {
    const { pen, camera } = this;
    pen.font = "650 13px system-ui, sans-serif";
    pen.textAlign = "center";
    for (const label of board.Labels ?? []) {
      const width = pen.measureText(label.Text).width + 12;
      const inside = label.W * label.H === 1 && width <= camera.size;
      const [left, top] = [camera.left(label.X + label.W / 2), inside ? camera.top(label.Y + 0.5) : camera.top(label.Y) - 12];
      pen.fillStyle = this.#colour("accent");
      pen.fillRect(left - width / 2, top - 10, width, 20);
      pen.fillStyle = this.#colour("on-accent");
      pen.fillText(label.Text, left, top + 1);
    }
  }
}
