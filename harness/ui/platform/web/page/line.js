// The WebSocket to the study's server.

const openSocket = () => new WebSocket(new URL('ws', location).href.replace(/^http/, 'ws'));

/** Sends one message, and returns the first frame that is not a heartbeat. */
export function askOnce(message) {
  const socket = openSocket();
  socket.onopen = () => socket.send(JSON.stringify(message));
  return new Promise((resolve) => {
    socket.onmessage = ({ data }) => {
      const frame = JSON.parse(data);
      if (frame.length === 0) return;
      socket.close();
      resolve(frame);
    };
  });
}

/**
 * Keeps the client connected. A hidden tab draws no frames and runs its timers late, but gets its messages: so they
 * are handled as they arrive, and each puts off the one timer that can end a connection.
 */
export class Line {
  #app;
  #longestSilenceMs;
  #afterMessage;
  #socket;
  #silence;

  constructor(app, longestSilenceMs, afterMessage) {
    this.#afterMessage = afterMessage;
    this.#app = app;
    this.#longestSilenceMs = longestSilenceMs;
    this.#connect();
  }

  send(frame) {
    this.#socket.send(frame);
  }

  #connect() {
    this.#socket = openSocket();
    this.#socket.onopen = () => this.#app.connected();
    this.#socket.onclose = () => this.#hangUp();
    this.#socket.onmessage = ({ data }) => {
      this.#listen();
      this.#app.received(data);
      this.#afterMessage();
    };
    this.#listen();
  }

  #listen() {
    clearTimeout(this.#silence);
    this.#silence = setTimeout(() => this.#hangUp(), this.#longestSilenceMs);
  }

  /** It does not wait for the close event, which on a dead line is long in coming. */
  #hangUp() {
    clearTimeout(this.#silence);
    this.#socket.onclose = null;
    this.#socket.close();
    const delayMs = this.#app.disconnected();
    if (delayMs !== null) setTimeout(() => this.#connect(), delayMs);
  }
}
