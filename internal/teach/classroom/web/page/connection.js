// The line to the server, which mends itself.
/** @import { Message, Request } from "./wire.js" */
import { kept } from "./dom.js";

const silence = 13_000; // the server speaks every five seconds
const largestMessage = 256 << 10;

export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  #timer = 0;
  #done = 0;
  #wanted = false;
  #heard = 0;
  #name = "";
  online = false;
  /** The ID of the last request. */
  sent = 0;

  /**
   * @param {(message: Message) => void} receive
   * @param {() => void} changed is told when it goes online or offline
   */
  constructor(receive, changed) {
    this.receive = receive;
    this.changed = changed;
    const wake = () => {
      // A tablet that has slept may not know yet that its line is dead.
      if (this.#wanted && !document.hidden && (!this.online || Date.now() - this.#heard > silence)) this.open(this.#name);
    };
    document.addEventListener("visibilitychange", wake);
    addEventListener("online", wake);
  }

  /** Whether a request is yet to be answered. */
  get waiting() {
    return this.awaits(this.sent);
  }

  /** @param {number} id of a request */
  awaits(id) {
    return this.online && this.#done < id && id <= this.sent;
  }

  /** Whether it should be online, and is not. */
  get lost() {
    return this.#wanted && !this.online;
  }

  /** @param {string} [name] to join under; without one, it returns to the pupil's place */
  open(name = "") {
    this.#drop();
    this.#name = name;
    this.#wanted = true;
    const socket = new WebSocket(new URL("socket", location.href).href.replace(/^http/, "ws"));
    this.#socket = socket;
    const retry = () => {
      this.#drop();
      this.changed();
      this.#timer = setTimeout(() => this.open(this.#name), 500 + Math.random() * 1000);
    };
    this.#timer = setTimeout(retry, silence);
    socket.onclose = retry;
    socket.onopen = () => socket.send(JSON.stringify(name ? { Do: "join", Text: name } : { Do: "return", Text: kept("secret") }));
    socket.onmessage = (event) => {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(retry, silence);
      /** @type {Message} */
      const message = JSON.parse(event.data);
      if (message.Secret) {
        kept("secret", message.Secret);
        this.#name = "";
      }
      this.online = true;
      this.#heard = Date.now();
      this.#done = Math.max(this.#done, message.Done ?? 0);
      this.#wanted = message.State !== "stranger" && message.State !== "elsewhere";
      if (!this.#wanted) this.#drop();
      this.receive(message);
      this.changed();
    };
  }

  #drop() {
    clearTimeout(this.#timer);
    if (this.#socket) {
      this.#socket.onclose = this.#socket.onmessage = null;
      this.#socket.close();
    }
    this.#socket = null;
    this.online = false;
    this.#done = this.sent;
  }

  /**
   * @param {Request & Record<string, unknown>} request
   * @returns {boolean} false if it is too long
   */
  send(request) {
    const message = JSON.stringify({ ...request, ID: this.sent + 1 });
    if (new Blob([message]).size > largestMessage) return false;
    if (this.online) {
      this.sent++;
      this.#socket?.send(message);
    }
    return true;
  }
}
