// 500 simulated pairs type five characters a second each, on Tandem and then on Hocuspocus. See docs/performance.md.
// The argument is a copy of the peers' folder, with its packages installed.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { teamAtWork } from '../../tests/e2e/driver/raw_team.mjs';
import { until } from '../../tests/e2e/driver/person.mjs';
import { editsOf, openWriting } from '../../tests/e2e/driver/writing.mjs';

const [pairs, rate, settlingS, windowS] = [500, 5, 2, 10];
const words = 'The keeper climbed the stairs, and found that the lamp had gone out in the storm. ';
const peers = process.argv[2];

function usage(pid) {
  const ticks = readFileSync(`/proc/${pid}/stat`, 'utf8').split(' ').slice(13, 15).map(Number);
  const peakMib = readFileSync(`/proc/${pid}/status`, 'utf8').match(/VmHWM:\s+(\d+)/)[1] / 1024;
  return { seconds: (ticks[0] + ticks[1]) / 100, peakMib, at: performance.now() };
}

/** Each typist is a function of the keystroke's number. They take turns, evenly spread, and wait for no reply. */
async function measure(pid, typists, delivered) {
  const start = performance.now();
  let sent = 0;
  const typeUntil = async (seconds) => {
    while (performance.now() - start < seconds * 1000) {
      const due = Math.min(((performance.now() - start) / 1000) * rate * typists.length, sent + 100);
      for (; sent < due; sent += 1) typists[(sent * 7) % typists.length](Math.floor(sent / typists.length));
      await sleep(1);
    }
    return { ...usage(pid), delivered: delivered() };
  };
  const before = await typeUntil(settlingS);
  const after = await typeUntil(settlingS + windowS);
  await until(() => delivered() === sent, 'every keystroke to reach the partner');
  const [keystrokes, seconds] = [after.delivered - before.delivered, after.seconds - before.seconds];
  const elapsed = (after.at - before.at) / 1000;
  return { perSecond: keystrokes / elapsed, percent: (100 * seconds) / elapsed, microseconds: (1e6 * seconds) / keystrokes, peakMib: after.peakMib };
}

async function onTandem() {
  let close;
  const lab = await openWriting({ after: (closing) => (close = closing) }, 'live');
  const edits = editsOf({ txns: [{ patches: [...words].map((letter, at) => [at, 0, letter]) }] }).split('\n');
  const people = [];
  for (let pair = 0; pair < pairs; pair += 1) people.push(...(await teamAtWork(lab.url)));
  let delivered = 0;
  const typists = people.map((person) => {
    person.messages = person.all('screen').slice(-1);
    const theirs = (message) => message.kind === 'applied' && !message.transaction.writes[0][0].startsWith(`x:${person.writer}.`);
    person.socket.removeAllListeners('message').on('message', (frame) => (delivered += JSON.parse(frame).filter(theirs).length));
    return (number) => person.submit({ kind: 'edit', branch: 1, writes: JSON.parse(edits[number].replaceAll('x:1.', `x:${person.writer}.`)) });
  });
  return measure(lab.serverPid, typists, () => delivered).finally(close);
}

async function onHocuspocus() {
  const load = createRequire(join(peers, 'package.json'));
  const [{ HocuspocusProvider }, { Doc }, WebSocketPolyfill] = ['@hocuspocus/provider', 'yjs', 'ws'].map(load);
  const server = fork(join(peers, 'server.mjs'), ['hocuspocus', join(peers, 'typing.db')]);
  const [port] = await once(server, 'message');
  let delivered = 0;
  const typists = [];
  process.setMaxListeners(0);
  for (let person = 0; person < 2 * pairs; person += 1) {
    const document = new Doc();
    const text = document.getText();
    await new Promise((onSynced) => new HocuspocusProvider({ url: `ws://127.0.0.1:${port}`, name: `pair ${person >> 1}`, document, awareness: null, WebSocketPolyfill, onSynced }));
    let [known, own] = [0, 0];
    document.on('update', () => (delivered += text.length - own - known) && (known = text.length - own));
    typists.push((number) => text.insert(person % 2 ? text.length : own, words[(own = number + 1) - 1]));
  }
  return measure(server.pid, typists, () => delivered).finally(() => server.kill('SIGKILL'));
}

const [ours, theirs] = [await onTandem(), await onHocuspocus()];
const row = (name, cell) => console.log(`| ${name} | ${Object.keys(ours).map(cell).join(' | ')} |`);
console.log('| Server | Keystrokes delivered a second | CPU, % of a core | CPU a keystroke, µs | Peak memory, MiB |');
console.log('| --- | --- | --- | --- | --- |');
row('Tandem', (key) => ours[key].toFixed(0));
row('Hocuspocus', (key) => theirs[key].toFixed(0));
row('Ratio', (key) => (ours[key] / theirs[key]).toFixed(2));
process.exit(); // The providers would reconnect for ever.
