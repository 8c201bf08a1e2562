// Joins the parts of the page: what the pupil does goes to the server, and its views are painted.
/** @import { Message, Request, View } from "./wire.js" */
import { BoardPainter } from "./board.js";
import { CommandLine } from "./commandline.js";
import { Connection } from "./connection.js";
import { element, kept, make, offerField, onSubmit, typed } from "./dom.js";
import { Gestures } from "./gestures.js";
import { Parts } from "./parts.js";
import { columns, measureWords, paintWords, showOutput } from "./words.js";

/** @type {View | null} */
let view = null;
let state = "";
let cameraMoved = false;
let turning = 0; // the last request to turn the page
let [tickTimer, busyTimer, problemTimer] = [0, 0, 0];

const connection = new Connection(receive, showConnection);
const painter = new BoardPainter(typed("board", HTMLCanvasElement));
const parts = new Parts(painter, send);
const commandLine = new CommandLine(send);
const drawing = () => connection.online && Boolean(view?.Can?.includes("draw")) && element("move").getAttribute("aria-pressed") !== "true";
const gestures = new Gestures(painter, {
  drawing,
  paint: (Cells, Alive) => send({ Do: "paint", Cells, Alive }),
  stamp: (cell, down) => parts.stamp(cell, down),
  nudge: (by) => parts.nudge(by),
  moved,
});

/**
 * @param {Request} request
 * @returns {boolean} whether it is on its way
 */
function send(request) {
  if (request.Do === "next" || request.Do === "previous") {
    // On a slow network, a second tap would skip a page unseen.
    if (connection.awaits(turning)) return false;
    painter.camera.free = false;
    turning = connection.sent + 1;
  }
  cameraMoved = false;
  const { camera } = painter;
  const fits = connection.send({ ...request, Window: camera.window(), Width: camera.width, Height: camera.height, Columns: columns() });
  if (!fits) tell(element("problem").dataset.long ?? "");
  showConnection();
  return fits && connection.online;
}

/** @param {Message} message */
function receive(message) {
  if (message.Name) element("pupil").textContent = message.Name;
  if (message.State) enter(message.State, message.Problem ?? "");
  else if (message.Problem) tell(message.Problem);
  if (message.View) show(message.View);
}

/**
 * @param {string} next
 * @param {string} problem
 */
function enter(next, problem) {
  state = next;
  const screen = { stranger: "door", working: "desk" }[state] ?? state;
  for (const id of ["door", "desk", "paused", "ended", "elsewhere"]) element(id).hidden = id !== screen;
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  element("refusal").textContent = problem;
  if (state === "working") {
    painter.measure();
    send({ Do: "look" });
  } else {
    element(state === "stranger" ? "name" : screen).focus(); // which a screen reader then reads out
  }
}

/** @param {View} next */
function show(next) {
  const turned = next.Page !== view?.Page;
  const asked = next.Asks && (turned || !view?.Asks);
  view = next;
  if (turned) {
    cameraMoved ||= painter.camera.free;
    painter.camera.free = false;
    typed("answer", HTMLInputElement).value = "";
  }
  if (turned || !next.Can?.includes("draw")) parts.putAway();
  paintWords(next);
  if (asked && !next.Solved && document.activeElement?.id !== "line") offerField("answer");
  cameraMoved ||= painter.boards.length !== (next.Boards?.length ?? 0); // each then has another share of the room
  painter.boards = next.Boards ?? [];
  painter.key = next.Key ?? [];
  if (!connection.waiting && !gestures.active) painter.pending.clear();
  frame();
  if (next.Completed) commandLine.completed(next.Completed);
  if (next.File) download(next.File);
  clearTimeout(tickTimer);
  if (cameraMoved) tickTimer = setTimeout(tick, 40);
  else if (next.Again) tickTimer = setTimeout(tick, next.Again);
}

/** Asks for the next frame, or for the cells that have come into view. One such request is out at a time. */
function tick() {
  if (!connection.waiting && state === "working") send({ Do: cameraMoved ? "look" : "tick" });
}

function frame() {
  painter.measure();
  if (view?.Boards && !gestures.active) painter.camera.follow(view.Frame);
  painter.canvas.classList.toggle("drawing", drawing());
  painter.repaint();
}

function moved() {
  frame();
  if (!cameraMoved) {
    clearTimeout(tickTimer);
    tickTimer = setTimeout(tick, 40);
  }
  cameraMoved = true;
}

/** Offers to stop a request once it has taken a while. */
function showConnection() {
  element("offline").hidden = !connection.lost || state === "ended";
  element("desk").classList.toggle("offline", connection.lost);
  element("desk").setAttribute("aria-busy", String(connection.waiting));
  if (!connection.waiting) {
    clearTimeout(busyTimer);
    busyTimer = 0;
    element("busy").hidden = true;
  } else if (!busyTimer) {
    busyTimer = setTimeout(() => (element("busy").hidden = false), 600);
  }
}

/** @param {string} problem */
function tell(problem) {
  element("problem").textContent = problem;
  element("problem").hidden = false;
  clearTimeout(problemTimer);
  problemTimer = setTimeout(() => (element("problem").hidden = true), 8000);
}

/** @param {string} file */
function download(file) {
  const link = make("a", "");
  link.href = URL.createObjectURL(new Blob([file], { type: "application/octet-stream" }));
  link.download = "world.rle";
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** @type {Record<string, (() => void) | undefined>} */
const buttons = {
  "stop": () => send({ Do: "stop" }),
  "here": () => connection.open(),
  "open-paste": () => typed("paste", HTMLDialogElement).showModal(),
  "load": () => {
    const pattern = typed("pattern", HTMLTextAreaElement);
    if (pattern.value.trim() && send({ Do: "paste", Text: pattern.value })) pattern.value = "";
    typed("paste", HTMLDialogElement).close();
  },
  "move": () => {
    element("move").setAttribute("aria-pressed", String(element("move").getAttribute("aria-pressed") !== "true"));
    frame();
  },
  "zoom-in": () => zoom(1.5),
  "zoom-out": () => zoom(1 / 1.5),
  "fit": () => {
    painter.camera.free = false;
    moved();
  },
};

/** @param {number} factor */
function zoom(factor) {
  painter.camera.zoom(factor);
  moved();
}

document.addEventListener(
  "click",
  (event) => {
    const button = event.target instanceof Element ? event.target.closest("button") : null;
    if (!button) return;
    if (button.getAttribute("aria-disabled") === "true") event.stopPropagation();
    else if (button.dataset.do) send({ Do: button.dataset.do });
    else if (button.dataset.command) send({ Do: "command", Text: button.dataset.command });
    else if (button.matches(".runs")) commandLine.run(button.textContent ?? "");
    else buttons[button.id]?.();
  },
  { capture: true },
);

document.addEventListener("keydown", (event) => {
  if (event.key !== "Escape") return;
  if (!element("busy").hidden) send({ Do: "stop" });
  else if (view?.Playing) send({ Do: "halt" });
  else parts.putAway();
});

onSubmit("join", () => connection.open(typed("name", HTMLInputElement).value));
onSubmit("ask", () => {
  const answer = typed("answer", HTMLInputElement);
  if (answer.value.trim() && send({ Do: "type", Text: answer.value })) answer.value = "";
});
new ResizeObserver(showOutput).observe(element("words"));
new ResizeObserver(() => requestAnimationFrame(measureWords)).observe(element("slide"));
new ResizeObserver(moved).observe(painter.canvas);

if (kept("secret")) connection.open();
else enter("stranger", "");
