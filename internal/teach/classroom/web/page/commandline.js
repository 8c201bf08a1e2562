// The command line, with its history and completion.
/** @import { Completion, Request } from "./wire.js" */
import { element, kept, make, onSubmit, typed } from "./dom.js";

const longestHistory = 200;

export class CommandLine {
  #line = typed("line", HTMLInputElement);
  #history = kept("history").split("\n").filter(Boolean);
  #at = this.#history.length;
  #draft = "";

  /** @param {(request: Request) => boolean} send reports whether the request is on its way */
  constructor(send) {
    this.send = send;
    onSubmit("shell", () => this.#enter());
    this.#line.addEventListener("keydown", (event) => this.#key(event));
    this.#line.addEventListener("input", () => this.#offer([]));
    this.#line.addEventListener("paste", (event) => {
      const pasted = event.clipboardData?.getData("text").trim() ?? "";
      if (pasted.includes("\n")) {
        event.preventDefault();
        send({ Do: "pasted", Text: pasted });
      }
    });
    element("complete").addEventListener("click", () => this.#complete());
    element("earlier").addEventListener("click", () => this.#recall(-1));
    document.addEventListener("pointerdown", (event) => {
      if (!(event.target instanceof Element && event.target.closest("#shell"))) this.#offer([]);
    });
  }

  #enter() {
    if (!this.run(this.#line.value.trim())) return;
    this.#line.value = "";
    this.#offer([]);
  }

  /**
   * @param {string} line
   * @returns {boolean} whether it is on its way
   */
  run(line) {
    if (!line || !this.send({ Do: "type", Text: line })) return false;
    if (this.#history.at(-1) !== line) this.#history = [...this.#history, line].slice(-longestHistory);
    kept("history", this.#history.join("\n"));
    this.#at = this.#history.length;
    return true;
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    // On an empty line, and once the choices are shown, Tab moves on as everywhere.
    if (event.key === "Tab" && !event.shiftKey && this.#line.value && !element("choices").firstChild) this.#complete();
    else if (event.key === "ArrowUp") this.#recall(-1);
    else if (event.key === "ArrowDown") this.#recall(1);
    else if (event.key === "Escape") this.#offer([]);
    else return;
    event.preventDefault();
  }

  /** @param {number} step */
  #recall(step) {
    if (this.#at === this.#history.length) this.#draft = this.#line.value;
    this.#at = Math.max(Math.min(this.#at + step, this.#history.length), 0);
    this.#line.value = this.#history[this.#at] ?? this.#draft;
    this.#line.focus();
  }

  get #head() {
    return this.#line.value.slice(0, this.#line.selectionStart ?? undefined);
  }

  #complete() {
    this.#line.focus();
    this.send({ Do: "complete", Text: this.#head });
  }

  /** @param {Completion} completion */
  completed({ From, To, Choices }) {
    if (From !== this.#head) return;
    this.#line.setRangeText(To, 0, From.length, "end");
    this.#offer(Choices ?? []);
  }

  /** @param {string[]} choices */
  #offer(choices) {
    element("choices").replaceChildren(
      ...choices.map((choice) => {
        const button = make("button", "", choice);
        button.type = "button";
        button.addEventListener("click", () => {
          this.#line.setRangeText(`${choice} `, this.#head.search(/[^ ;]*$/), this.#head.length, "end");
          this.#line.focus();
          this.#offer([]);
        });
        return button;
      }),
    );
  }
}
