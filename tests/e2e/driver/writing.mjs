// Trials in which people write a text.

import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFile, readdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { Lab } from './lab.mjs';
import { tandem } from './processes.mjs';
import { teamAtWork } from './raw_team.mjs';

/** `start` and `solution` are the texts of those files. The other options are as for `Lab.openTrial`. */
export function openWriting(test, mode, { start = '', solution, checks, ...options } = {}) {
  const files = {
    'tasks/tale/task.json': { format: 1, title: 'A tale', craft: 'text', checks },
    'tasks/tale/brief.md': 'Write a short tale about a lighthouse.',
    'tasks/tale/start.text.md': start,
    ...(solution && { 'tasks/tale/solution.text.md': solution }),
  };
  return Lab.openTrial(test, mode, { task: 'tale', files, ...options });
}

/** After `lab.export()`, each member's final text. */
export async function exportedTexts(lab) {
  const folder = join(lab.folder, 'export', 'trees');
  return Promise.all((await readdir(folder)).sort().map((name) => readFile(join(folder, name), 'utf8')));
}

/** The writes of each edit in a trace, a line each. */
export function editsOf(trace, writer = 1) {
  return execFileSync(join(dirname(tandem), 'trace_edits'), [String(writer)], { input: JSON.stringify(trace), encoding: 'utf8', maxBuffer: 1 << 30 });
}

/**
 * One of a pair makes a trace's edits, `burst` at a time, while the other is sent them. Both then hand the text in.
 * `progress` is told how many have been acknowledged, of how many. Returns the server's notices.
 */
export async function typeTrace(lab, trace, burst, progress = () => undefined) {
  await lab.stopServer('SIGTERM');
  await lab.startServer('--max-rate', '1000000');
  const team = await teamAtWork(lab.url);
  const [typist] = team;
  const screens = team.map((client) => client.all('screen'));
  const edits = editsOf(trace, typist.writer).trimEnd().split('\n');
  const notices = [];
  progress(0, edits.length);
  for (let done = 0; done < edits.length; ) {
    const sent = edits.slice(done, done + burst).map((line) => typist.submit({ kind: 'edit', branch: 1, writes: JSON.parse(line) }));
    while (typist.all('acknowledged').at(-1)?.origin.number !== sent.at(-1).origin.number) await once(typist.socket, 'message');
    notices.push(...typist.all('acknowledged').map(({ notice }) => notice).filter(Boolean));
    team.forEach((client, seat) => (client.messages = [...screens[seat]]));
    progress((done += sent.length), edits.length);
  }
  for (const client of team) client.submit({ kind: 'done', done: true });
  for (const client of team) await client.sees('end');
  return notices;
}
