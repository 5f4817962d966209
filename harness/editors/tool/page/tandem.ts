// tandem.js, which a researcher's tool loads. docs/own-tool.md describes its calls.

import { type Entry, type News, type People, hello } from './news';

type Values = Record<string, unknown>;

interface View extends People {
  state: Values;
  authors: Record<string, number>;
  condition: string;
  task: string;
}

interface Call {
  values: Values;
  /** Whether a listener has been shown them. */
  shown?: boolean;
  settle(refusal: string): void;
}

const entries = new Map<string, Entry>();
const unanswered: Call[] = [];
const listeners = new Set<(view: View) => void>();
const { port1: port, port2 } = new MessageChannel();
let people: People | undefined;
let trial = { condition: '', task: '' };
let keysMade = 0;

/** Calls that are still on their way count, so that a field never goes back to what was typed before. */
function currentView(known: People): View {
  const all = new Map(entries);
  for (const one of unanswered) one.shown = true;
  for (const [key, value] of unanswered.flatMap(({ values }) => Object.entries(values))) {
    if (value === null) all.delete(key);
    else all.set(key, { value, author: known.seat });
  }
  const sorted = [...all].sort(([a], [b]) => (a < b ? -1 : 1));
  return structuredClone({
    ...known,
    ...trial,
    state: Object.fromEntries(sorted.map(([key, { value }]) => [key, value])),
    authors: Object.fromEntries(sorted.map(([key, { author }]) => [key, author])),
  });
}

function show(listener: (view: View) => void): void {
  try {
    if (people) listener(currentView(people));
  } catch (error) {
    reportError(error);
  }
}

port.onmessage = ({ data: news }: MessageEvent<News>) => {
  trial = news.trial ?? trial;
  people = news.people ?? people;
  for (const [key, entry] of Object.entries(news.changes ?? {})) {
    if (entry) entries.set(key, entry);
    else entries.delete(key);
  }
  let changed = Boolean(news.changes ?? news.people);
  for (const refusal of news.answers ?? []) {
    const answered = unanswered.shift();
    answered?.settle(refusal);
    if (refusal && answered?.shown) changed = true;
  }
  // Not for every answer, or a listener that makes a call would never rest.
  if (changed) listeners.forEach(show);
};

async function call(message: object): Promise<void> {
  const text = JSON.stringify(message);
  port.postMessage(text);
  const refusal = await new Promise<string>((settle) => unanswered.push({ values: JSON.parse(text).set ?? {}, settle }));
  if (refusal) throw new Error(`Tandem: ${refusal}`);
}

const tandem = {
  subscribe(listener: (view: View) => void): () => void {
    listeners.add(listener);
    show(listener);
    return () => void listeners.delete(listener);
  },
  set: (key: string | Values, value?: unknown) => call({ set: typeof key === 'object' ? key : { [key]: value ?? null } }),
  /** Keys with one prefix sort in the order that they were made, as far as people's clocks agree. */
  newKey: (prefix = 'key') => `${prefix}_${Date.now().toString(36)}${(keysMade++).toString(36).padStart(4, '0')}${crypto.getRandomValues(new Uint32Array(1))[0]?.toString(36)}`,
  report: (name: string, details: object = {}) => call({ report: name, details }),
  done: (done = true) => call({ done }),
};

Object.assign(globalThis, { tandem });
if (parent === window) console.warn('Tandem: this page is not inside a task screen. Try it with tandem serve --preview.');
else parent.postMessage(hello, '*', [port2]);
