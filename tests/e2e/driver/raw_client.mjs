import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import WebSocket from 'ws';

/** A participant who speaks the protocol directly, with no window. */
export class RawClient {
  /** All that the server has sent on this connection. */
  messages = [];
  #number = 0;
  /** Of a frame that comes in pieces: its messages so far, and the cells that came ahead of the next. */
  #pending = { messages: [], cells: [] };

  /** `options` are those of the `ws` package. */
  static async connect(url, options = {}) {
    const client = new RawClient(new WebSocket(new URL('ws', url), options));
    await once(client.socket, 'open');
    return client;
  }

  /** Connects and consents as a new person. */
  static async enrol(url, options = {}) {
    const client = await RawClient.connect(url, options);
    client.#greet(randomBytes(16).toString('hex'));
    client.send({ kind: 'consent' });
    client.writer = (await client.receives('welcome')).writer;
    return client;
  }

  /** Connects with this token, as a personal link does, and goes no further. */
  static async arrive(url, token) {
    const client = await RawClient.connect(url);
    client.#greet(token);
    return client;
  }

  constructor(socket) {
    this.socket = socket;
    socket.on('message', (frame) => this.#hear(JSON.parse(frame)));
    socket.on('error', () => {}); // A broken connection also closes, which is what tests wait for.
    /** The close code, once the connection has ended. */
    this.closed = new Promise((resolve) => socket.once('close', resolve));
  }

  /** The same person on a new connection. */
  async reconnect() {
    const client = await RawClient.connect(new URL('.', this.socket.url));
    client.#greet(this.token, this.writer);
    client.#number = this.#number;
    client.writer = (await client.receives('welcome')).writer;
    return client;
  }

  send(message) {
    this.socket.send(JSON.stringify(message));
  }

  /** Returns what it sent, to wait on or to send again. */
  submit(request) {
    const { step } = this.all('screen').at(-1);
    const submission = { kind: 'submission', origin: { writer: this.writer, number: ++this.#number }, step, request };
    this.send(submission);
    return submission;
  }

  all(kind) {
    return this.messages.filter((message) => message.kind === kind);
  }

  async receives(kind, matches = () => true) {
    const hasClosed = this.closed.then((code) => new Error(`Closed with ${code} while waiting for ${kind}.`));
    while (!this.all(kind).some(matches)) {
      const outcome = await Promise.race([once(this.socket, 'message'), hasClosed]);
      if (outcome instanceof Error) throw outcome;
    }
    return this.all(kind).find(matches);
  }

  sees(screen) {
    return this.receives('screen', ({ content }) => content.kind === screen);
  }

  acknowledged(submission) {
    return this.receives('acknowledged', ({ origin }) => origin.number === submission.origin.number);
  }

  #hear(piece) {
    const pending = this.#pending;
    for (const message of piece) {
      if (message.kind === 'more') {
        pending.cells.push(...message.cells);
        continue;
      }
      const cells = message.start ?? message.transaction?.writes ?? message.cells;
      for (const cell of pending.cells.splice(0)) cells.push(cell);
      pending.messages.push(message);
    }
    if (piece.at(-1)?.kind !== 'more') this.messages.push(...pending.messages.splice(0));
  }

  #greet(token, writer = 0) {
    this.token = token;
    this.send({ kind: 'hello', protocol: 1, token, writer });
  }
}
