// Paints boards on the canvas.
/** @import { Board, Cell } from "./wire.js" */
import { Camera } from "./camera.js";

const ruler = 22; // pixels above and to the left, for the coordinates
const titleHeight = 22;
const firstLive = "A".charCodeAt(0);
const firstDead = "a".charCodeAt(0);

export class BoardPainter {
  camera = new Camera();
  /** @type {Board[]} */
  boards = [];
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
   * @returns {boolean | undefined} undefined unless it is in view, and large enough to tell
   */
  alive(cell) {
    const board = this.boards[0];
    if (board?.Side !== 1) return undefined;
    const [column, row] = [cell[0] - board.X, cell[1] - board.Y];
    if (column < 0 || row < 0 || column >= board.Columns || row >= board.Rows) return undefined;
    return this.pending.get(String(cell))?.alive ?? board.Inks.charCodeAt(row * board.Columns + column) < firstDead;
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
    if (!this.#colours.has(name)) this.#colours.set(name, getComputedStyle(this.canvas).getPropertyValue(`--${name}`));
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
   * @param {boolean} tile
   */
  #fill([x, y], side, colour, tile) {
    const { pen, camera } = this;
    /** @param {number} n */
    const whole = (n) => Math.round(n * devicePixelRatio) / devicePixelRatio;
    const [left, top] = [whole(camera.left(x)), whole(camera.top(y))];
    const [width, height] = [whole(camera.left(x + side)) - left, whole(camera.top(y + side)) - top];
    pen.fillStyle = this.#colour(colour);
    if (!tile || width < 7 || !pen.roundRect) {
      pen.fillRect(left, top, Math.max(width, 1), Math.max(height, 1));
      return;
    }
    const inset = Math.max(whole(width / 28), 0.5);
    pen.beginPath();
    pen.roundRect(left + inset, top + inset, width - 2 * inset, height - 2 * inset, width / 7);
    pen.fill();
  }

  /**
   * @param {Cell} cell
   * @param {number} side
   */
  #ground(cell, side) {
    this.#fill(cell, side, "dead", false);
    if (side * this.camera.size >= 5 && (cell[0] / side + cell[1] / side) % 2) {
      this.pen.globalAlpha = this.camera.size < 16 ? 0.45 : 0.7;
      this.#fill(cell, side, "dead-odd", false);
      this.pen.globalAlpha = 1;
    }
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
      const code = board.Inks.charCodeAt(i);
      const ink = code - (code < firstDead ? firstLive : firstDead);
      const dead = this.#colour(`even${ink}`) === this.#colour("dead");
      /** @type {Cell} */
      const cell = [board.X + (i % board.Columns) * board.Side, board.Y + Math.floor(i / board.Columns) * board.Side];
      if (!small) this.#ground(cell, board.Side);
      if (!dead) this.#fill(cell, board.Side, `even${ink}`, true);
      const number = board.Numbers?.[i];
      if (number && !small) {
        pen.fillStyle = this.#colour(`label${ink}`);
        pen.fillText(number, camera.left(cell[0] + 0.5), camera.top(cell[1] + 0.53));
      }
    }
  }

  #hand() {
    const { pen, camera } = this;
    for (const { cell, alive } of this.pending.values()) {
      this.#ground(cell, 1);
      if (alive) this.#fill(cell, 1, "alive", true);
    }
    pen.globalAlpha = 0.55;
    for (const cell of this.ghost) this.#fill(cell, 1, "text", true);
    pen.globalAlpha = 1;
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
    for (let i = 0; every * camera.size < widest + 9; i++) every *= i % 2 ? 2 : 5;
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
