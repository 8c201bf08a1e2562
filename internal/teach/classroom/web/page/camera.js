// Which part of the plane is on the screen.
/** @import { Cell, Rect } from "./wire.js" */

const largestCell = 110; // pixels
const farthest = 2 ** 52; // JavaScript counts exactly up to twice that

export class Camera {
  /** The cell in the middle. */
  x = 0;
  y = 0;
  /** Pixels a cell. */
  size = 20;
  /** The room for one board, in pixels. */
  width = 1;
  height = 1;
  /** Set once the pupil has moved it. Until then it follows the picture's frame. */
  free = false;

  /** @param {Rect} frame */
  follow(frame) {
    if (this.free) return;
    const size = Math.min(this.width / frame.W, this.height / frame.H, largestCell);
    this.size = size > 4 ? Math.floor(size * 2) / 2 : size;
    this.x = frame.X + frame.W / 2;
    this.y = frame.Y + frame.H / 2;
  }

  /** @param {number} x of a cell */
  left(x) {
    return this.width / 2 + (x - this.x) * this.size;
  }

  /** @param {number} y of a cell */
  top(y) {
    return this.height / 2 + (y - this.y) * this.size;
  }

  /**
   * @param {number} left
   * @param {number} top
   * @returns {Cell}
   */
  cellAt(left, top) {
    return [Math.floor(this.x + (left - this.width / 2) / this.size), Math.floor(this.y + (top - this.height / 2) / this.size)];
  }

  /**
   * @param {number} right in pixels
   * @param {number} down
   */
  pan(right, down) {
    /** @param {number} n */
    const bounded = (n) => Math.max(Math.min(n, farthest), -farthest);
    this.free = true;
    this.x = bounded(this.x - right / this.size);
    this.y = bounded(this.y - down / this.size);
  }

  /**
   * @param {number} factor
   * @param {number} left of the point that stays
   * @param {number} top
   */
  zoom(factor, left = this.width / 2, top = this.height / 2) {
    this.pan(this.width / 2 - left, this.height / 2 - top);
    this.size = Math.max(Math.min(this.size * factor, 2 * largestCell), 1 / farthest);
    this.pan(left - this.width / 2, top - this.height / 2);
  }

  /** @returns {Rect | null} the cells to ask for */
  window() {
    if (!this.free) return null;
    const [X, Y] = this.cellAt(0, 0);
    return { X: X - 2, Y: Y - 2, W: Math.ceil(this.width / this.size) + 5, H: Math.ceil(this.height / this.size) + 5 };
  }
}
