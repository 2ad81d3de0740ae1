/** Keeps a page in step with its table: by socket when it can, and by polling whenever it cannot. */

import { get, statusOf } from "../../shared/api.js";
import { parsed } from "../../shared/dom.js";

/** @import { Table } from "../types.js" */

const POLL_MILLISECONDS = 1000;
const LONGEST_RETRY_MILLISECONDS = 15_000;
// The server pings every 15 seconds, so a socket that has missed two is dead.
const SILENCE_MILLISECONDS = 35_000;
const TICK_MILLISECONDS = 500;
// A tick this late means that the device was asleep.
const SLEEP_MILLISECONDS = 5000;
const IDENTITY_CHANGED = 4401;

/**
 * @typedef {object} Listener
 * @property {() => Table | undefined} latest
 * @property {(table: Table, missed: boolean) => void} accept `missed`: the page had been out of touch.
 * @property {(message: Record<string, any>) => void} hear
 * @property {(online: boolean) => void} reach
 */

export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  #live = false;
  #missed = false;
  #heardAt = 0;
  #tickedAt = Date.now();
  #retryAt = 0;
  #retryDelay = TICK_MILLISECONDS;
  #pollAt = 0;
  #path;
  #listener;

  /** @param {string} tableId @param {Listener} listener */
  constructor(tableId, listener) {
    this.#path = `api/tables/${tableId}`;
    this.#listener = listener;
  }

  async start() {
    await this.refresh();
    this.#tick();
    setInterval(() => this.#tick(), TICK_MILLISECONDS);
    document.addEventListener("visibilitychange", () => document.hidden || this.#wake());
    addEventListener("pageshow", (event) => event.persisted && this.#wake());
    addEventListener("online", () => this.#wake());
    addEventListener("offline", () => this.#wake());
  }

  /** Asks for the table once. */
  async refresh() {
    const before = this.#listener.latest();
    this.#pollAt = Infinity;
    try {
      const table = await get(before ? `${this.#path}?since=${entriesIn(before)}&present=1` : this.#path);
      this.#receive(table, before);
      for (const message of table.messages ?? []) this.#listener.hear(message);
    } catch (error) {
      if (statusOf(error) === 404) location.reload();
      else if (!this.#live) this.#lose();
    }
    this.#pollAt = Date.now() + POLL_MILLISECONDS;
  }

  #tick() {
    const now = Date.now();
    const slept = !document.hidden && now - this.#tickedAt > SLEEP_MILLISECONDS;
    this.#tickedAt = now;
    if (slept) return this.#wake();
    if (this.#socket && now - this.#heardAt > SILENCE_MILLISECONDS) this.#drop();
    if (!this.#socket && now >= this.#retryAt) this.#open();
    if (!this.#live && now >= this.#pollAt) this.refresh();
  }

  /** A socket that has slept may look open and be dead, so it is not trusted. */
  #wake() {
    this.#tickedAt = Date.now();
    this.#missed = true;
    this.#retryDelay = TICK_MILLISECONDS;
    this.#drop();
    if (navigator.onLine) this.#open();
    this.refresh();
  }

  #open() {
    let before = this.#listener.latest();
    if (!before) return;
    const address = new URL(`${this.#path}/live?since=${entriesIn(before)}`, document.baseURI);
    const socket = new WebSocket(address.href.replace(/^http/, "ws"));
    this.#socket = socket;
    this.#heardAt = Date.now();
    socket.onmessage = (event) => {
      const message = parsed(event.data);
      this.#heardAt = Date.now();
      if (message.type === "table") {
        this.#live = true;
        this.#retryDelay = TICK_MILLISECONDS;
        this.#receive(message.table, before);
        before = message.table;
      } else if (message.type !== "ping") this.#listener.hear(message);
    };
    socket.onclose = (event) => (event.code === IDENTITY_CHANGED ? location.reload() : this.#drop());
  }

  #drop() {
    if (this.#socket) {
      this.#socket.onclose = this.#socket.onmessage = null;
      this.#socket.close();
    }
    this.#socket = null;
    this.#live = false;
    // The spread keeps a restarted server from meeting all its pages at one instant.
    this.#retryAt = Date.now() + this.#retryDelay * (0.5 + Math.random());
    this.#retryDelay = Math.min(this.#retryDelay * 2, LONGEST_RETRY_MILLISECONDS);
  }

  #lose() {
    this.#missed = true;
    this.#listener.reach(false);
  }

  /** @param {Table} table @param {Table | undefined} before What the page had when it asked. */
  #receive(table, before) {
    if (table.release !== document.documentElement.dataset.release) return location.reload();
    if (before && wasRestored(before, table)) return location.reload();
    const missed = this.#missed;
    this.#missed = false;
    this.#listener.reach(true);
    this.#listener.accept(table, missed);
  }
}

/** @param {Table} table */
export function entriesIn(table) {
  return table.state.log?.length ?? 0;
}

/**
 * Only a restored backup makes a table older than it was, or rewrites its past.
 * @param {Table} before
 * @param {Table} after
 */
function wasRestored(before, after) {
  const log = after.state.log ?? [];
  /** @param {string} entry @param {number} index */
  const rewritten = (entry, index) => entry !== log[index] && !`${entry}${log[index]}`.includes("?");
  return after.version < before.version || (before.state.log ?? []).some(rewritten);
}
