// Fingers, the mouse and the keyboard on the board.
/** @import { Cell } from "./wire.js" */
/** @import { BoardPainter } from "./board.js" */
import { element } from "./dom.js";

/**
 * @typedef {object} Desk
 * @property {() => boolean} drawing whether one finger draws; otherwise it moves the board
 * @property {(cells: Cell[], alive: boolean) => void} paint
 * @property {(cell: Cell, down: boolean) => boolean} stamp moves a part in hand, or puts it down; false if there is none
 * @property {(by: Cell) => boolean} nudge moves a part that has just been put down; false if there is none
 * @property {() => void} moved is told when the camera has
 */

/** @type {Record<string, Cell | undefined>} */
const arrows = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class Gestures {
  /** @type {Map<number, [number, number]>} */
  #fingers = new Map();
  /** @type {{cells: Cell[], last: Cell, alive: boolean} | null} */
  #stroke = null;
  #panning = false;
  /** Where the keyboard's cursor last was. @type {Cell} */
  #left = [NaN, NaN];

  /**
   * @param {BoardPainter} painter
   * @param {Desk} desk
   */
  constructor(painter, desk) {
    this.painter = painter;
    this.desk = desk;
    const canvas = painter.canvas;
    canvas.addEventListener("pointerdown", (event) => this.#press(event));
    canvas.addEventListener("pointermove", (event) => this.#move(event));
    canvas.addEventListener("pointerup", (event) => this.#lift(event));
    canvas.addEventListener("pointercancel", (event) => {
      this.#dropStroke();
      this.#panning = true;
      this.#lift(event);
    });
    // Otherwise a quick stroke counts as a fling, and the browser spends the next tap on ending that.
    canvas.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    canvas.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    canvas.addEventListener("keydown", (event) => this.#key(event));
    canvas.addEventListener("blur", () => {
      painter.cursor = null;
      painter.repaint();
    });
  }

  /** Whether a finger is down. The board must not move beneath it then. */
  get active() {
    return this.#fingers.size > 0;
  }

  /** @param {PointerEvent} event */
  #press(event) {
    const { painter, desk } = this;
    const place = painter.place(event);
    painter.canvas.setPointerCapture(event.pointerId);
    this.#fingers.set(event.pointerId, place);
    this.#dropStroke();
    this.#panning = this.#fingers.size > 1 || event.button !== 0 || event.shiftKey || !desk.drawing();
    const cell = painter.camera.cellAt(...place);
    const alive = painter.alive(cell);
    painter.cursor = null;
    if (this.#panning || desk.stamp(cell, false)) return;
    if (alive === undefined) {
      this.#panning = true;
      return;
    }
    this.#stroke = { cells: [], last: cell, alive: !alive };
    this.#extend(cell);
  }

  /** @param {Cell} to */
  #extend(to) {
    const { painter } = this;
    const stroke = this.#stroke;
    if (!stroke) return;
    const [x, y] = stroke.last;
    const steps = Math.min(Math.max(Math.abs(to[0] - x), Math.abs(to[1] - y), 1), 1000);
    for (let i = 1; i <= steps; i++) {
      /** @type {Cell} */
      const cell = [Math.round(x + ((to[0] - x) * i) / steps), Math.round(y + ((to[1] - y) * i) / steps)];
      if (painter.alive(cell) === !stroke.alive) {
        stroke.cells.push(cell);
        painter.pending.set(String(cell), { cell, alive: stroke.alive });
      }
    }
    stroke.last = to;
    painter.repaint();
  }

  #dropStroke() {
    for (const cell of this.#stroke?.cells ?? []) this.painter.pending.delete(String(cell));
    this.#stroke = null;
    this.painter.repaint();
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const { painter, desk } = this;
    const [before, now] = [this.#fingers.get(event.pointerId), painter.place(event)];
    if (before) this.#fingers.set(event.pointerId, now);
    if (!before || !this.#panning) {
      const cell = painter.camera.cellAt(...now);
      if (!desk.stamp(cell, false)) this.#extend(cell);
      return;
    }
    const other = [...this.#fingers].find(([id]) => id !== event.pointerId)?.[1];
    const share = other ? 0.5 : 1;
    painter.camera.pan((now[0] - before[0]) * share, (now[1] - before[1]) * share);
    if (other) {
      /** @param {[number, number]} finger */
      const apart = (finger) => Math.max(Math.hypot(finger[0] - other[0], finger[1] - other[1]), 1);
      painter.camera.zoom(apart(now) / apart(before), (now[0] + other[0]) / 2, (now[1] + other[1]) / 2);
    }
    desk.moved();
  }

  /** @param {PointerEvent} event */
  #lift(event) {
    const { painter, desk } = this;
    if (!this.#fingers.delete(event.pointerId) || this.#panning) return;
    const stroke = this.#stroke;
    this.#stroke = null;
    if (stroke) desk.paint(stroke.cells, stroke.alive);
    else desk.stamp(painter.camera.cellAt(...painter.place(event)), true);
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    // A pinch on a touchpad comes as a wheel with Ctrl.
    this.painter.camera.zoom(Math.exp(-Math.max(Math.min(pixels * (event.ctrlKey ? 0.01 : 0.002), 0.4), -0.4)), ...this.painter.place(event));
    this.desk.moved();
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const { painter, desk } = this;
    const { camera } = painter;
    const arrow = arrows[event.key];
    let cell = this.#inView(this.#left) ? this.#left : camera.cellAt(camera.width / 2, camera.height / 2);
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (arrow && desk.nudge(arrow)) {
      cell = [cell[0] + arrow[0], cell[1] + arrow[1]];
    } else if (arrow) {
      if (painter.cursor) cell = this.#moveCursor(cell, arrow);
      desk.stamp(cell, false);
    } else if (event.key === " " || event.key === "Enter") {
      const alive = painter.alive(cell);
      if (desk.drawing() && !desk.stamp(cell, true) && alive !== undefined) {
        painter.pending.set(String(cell), { cell, alive: !alive });
        desk.paint([cell], !alive);
      }
    } else if (["+", "=", "-", "0"].includes(event.key)) {
      if (event.key === "0") camera.free = false;
      else camera.zoom(event.key === "-" ? 1 / 1.5 : 1.5);
      desk.moved();
    } else {
      return;
    }
    event.preventDefault();
    painter.cursor = this.#left = cell;
    element("cursor").textContent = painter.describe(cell);
    painter.repaint();
  }

  /** @param {Cell} cell */
  #inView(cell) {
    const { camera } = this.painter;
    const [left, top] = [camera.left(cell[0] + 0.5), camera.top(cell[1] + 0.5)];
    return this.painter.alive(cell) !== undefined && left >= 0 && top >= 0 && left <= camera.width && top <= camera.height;
  }

  /**
   * @param {Cell} from
   * @param {Cell} by
   * @returns {Cell}
   */
  #moveCursor(from, by) {
    const { camera } = this.painter;
    /** @type {Cell} */
    const to = [from[0] + by[0], from[1] + by[1]];
    if (this.painter.alive(to) === undefined) return from;
    if (!this.#inView(to)) {
      camera.pan(-by[0] * camera.size, -by[1] * camera.size);
      this.desk.moved();
    }
    return to;
  }
}
