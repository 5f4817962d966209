import assert from 'node:assert/strict';
import { execFile, execFileSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { promisify } from 'node:util';

import { Lab } from './driver/lab.mjs';
import { tandem } from './driver/processes.mjs';
import { RawClient } from './driver/raw_client.mjs';
import { chatOf, say, teamAtWork, toolAtWork } from './driver/raw_team.mjs';

const linesInFlight = 8;

/** Someone who chats without a pause, and sends what was not acknowledged again, as the real client does. */
class Talker {
  written = [];
  #outbox = new Map();

  constructor(name, client) {
    this.name = name;
    this.client = client;
  }

  /** Every line that the server has acknowledged to this person, or has shown them. */
  get promised() {
    const unacknowledged = new Set([...this.#outbox.values()].map(({ request }) => request.text));
    return [...this.written.filter((line) => !unacknowledged.has(line)), ...chatOf(this.client)];
  }

  /** Keeps lines in flight until the connection closes. */
  talk(onAcknowledged = () => {}) {
    const fill = () => {
      while (this.#outbox.size < linesInFlight) {
        this.written.push(`${this.name} ${this.written.length}`);
        const submission = say(this.client, this.written.at(-1));
        this.#outbox.set(submission.origin.number, submission);
      }
    };
    this.client.socket.on('message', (frame) => {
      for (const { origin } of JSON.parse(frame).filter(({ kind }) => kind === 'acknowledged')) {
        if (this.#outbox.delete(origin.number)) onAcknowledged();
      }
      fill();
    });
    this.sendAgain();
    fill();
    return this.client.closed;
  }

  sendAgain() {
    const submissions = [...this.#outbox.values()];
    for (const submission of submissions) this.client.send(submission);
    return submissions;
  }

  /** Tries until the server lets them in, and checks that it still has all that it promised. */
  async comeBack() {
    const { promised, client } = this;
    while (!(this.client = await client.reconnect().catch(() => null))) await setTimeout(100);
    await this.client.sees('work');
    const kept = new Set(chatOf(this.client));
    assert.deepEqual(promised.filter((line) => !kept.has(line)), []);
  }
}

async function crowd(t, teams) {
  const lab = await Lab.openTrial(t, 'sync');
  const clients = [];
  while (clients.length < 2 * teams) clients.push(...(await teamAtWork(lab.url)));
  return { lab, talkers: clients.map((client, index) => new Talker(`Talker${index}`, client)) };
}

const savedLines = async (lab) => (await (await lab.export())('chat')).map((row) => row.text);

function assertKeptPromises(promised, saved) {
  assert.ok(promised.length > 0);
  const kept = new Set(saved);
  assert.deepEqual(promised.filter((line) => !kept.has(line)), []);
}

async function assertEverythingIsSavedOnce(lab, talkers) {
  for (const talker of talkers) await Promise.all(talker.sendAgain().map((one) => talker.client.acknowledged(one)));
  const saved = await savedLines(lab);
  for (const { name, written } of talkers) assert.deepEqual(saved.filter((line) => line.startsWith(`${name} `)), written);
}

/** No file of the server's may then be written past this size. */
const limitFiles = (lab, bytes) => execFileSync('prlimit', [`--pid=${lab.serverPid}`, `--fsize=${bytes}:`]);

test('twenty kills under load lose nothing acknowledged, double nothing and keep the links', async (t) => {
  const { lab, talkers } = await crowd(t, 4);
  const links = [lab.url, lab.consoleUrl];
  for (let kill = 0; kill < 20; ++kill) {
    let remaining = 10 + ((kill * 37) % 150);
    let talking;
    await new Promise((due) => (talking = talkers.map((talker) => talker.talk(() => --remaining === 0 && due()))));
    await lab.killServer();
    await Promise.all(talking);
    await lab.startServer();
    await Promise.all(talkers.map((talker) => talker.comeBack()));
  }
  await assertEverythingIsSavedOnce(lab, talkers);
  assert.deepEqual([lab.url, lab.consoleUrl], links);
});

test('on a full disk nothing unsaved is acknowledged, and the study carries on once there is room', async (t) => {
  const { lab, talkers } = await crowd(t, 4);
  // The disk fills in the middle of a commit, and later between two.
  const limits = [statSync(join(lab.study, 'data/study.db-wal')).size + 300_001, 0];
  for (const limit of limits) {
    limitFiles(lab, limit);
    await Promise.all(talkers.map((talker) => talker.talk()));
    assertKeptPromises(talkers.flatMap((talker) => talker.promised), await savedLines(lab));
    for (const { client } of talkers) await assert.rejects(client.reconnect(), /Closed/);
    await assert.rejects(RawClient.enrol(lab.url), /Closed/);

    limitFiles(lab, 'unlimited');
    await Promise.all(talkers.map((talker) => talker.comeBack()));
  }
  await assertEverythingIsSavedOnce(lab, talkers);
  const starts = (await (await lab.export())('events')).filter((row) => row.kind === 'server_started');
  assert.deepEqual(starts.map((row) => JSON.parse(row.details).downtime_ms > 0), [false, true, true]);
  assert.match(lab.serverErrors, /cannot be saved.*free disk space[^]*can be saved again/);
});

test('a tool’s events are refused on a full disk, and stored once when they are sent again', async (t) => {
  const { lab, post } = await toolAtWork(t);
  limitFiles(lab, 0);
  for (const name of ['first', 'second']) assert.equal((await post([{ name }])).status, 503);
  limitFiles(lab, 'unlimited');
  while ((await post([{ name: 'again' }])).status !== 204) await setTimeout(100);
  await lab.killServer();
  const reported = (await (await lab.export())('events')).filter((row) => row.kind === 'tool');
  assert.deepEqual(reported.map((row) => JSON.parse(row.details).name), ['again']);
});

test('a backup taken under load holds all that was acknowledged, and can be served', async (t) => {
  const { lab, talkers } = await crowd(t, 2);
  let talking;
  await new Promise((going) => (talking = talkers.map((talker) => talker.talk(going))));
  const promised = talkers.flatMap((talker) => talker.promised);
  const copy = join(lab.folder, 'backups/study.db');
  await promisify(execFile)(tandem, ['backup', lab.study, '--out', copy]);
  await lab.killServer();
  await Promise.all(talking);

  rmSync(join(lab.study, 'data'), { recursive: true });
  cpSync(copy, join(lab.study, 'data/study.db'));
  assertKeptPromises(promised, await savedLines(lab));
  await lab.startServer();
  await (await talkers[0].client.reconnect()).sees('work');
});

const run = (...args) => promisify(execFile)(tandem, args);

test('with data/ moved away the server stalls and says so, and carries on once it is back', async (t) => {
  const { lab, talkers } = await crowd(t, 1);
  const [data, away] = [join(lab.study, 'data'), join(lab.folder, 'away')];
  renameSync(data, away);
  await Promise.all(talkers.map((talker) => talker.talk()));
  assert.deepEqual(talkers.flatMap((talker) => talker.promised), []);
  await assert.rejects(RawClient.enrol(lab.url), /Closed/);
  await run('check', lab.study);
  await assert.rejects(run('serve', lab.study, '--port', '0'), { stderr: /already running/ });
  assert.ok(!existsSync(data));
  renameSync(away, data);
  await Promise.all(talkers.map((talker) => talker.comeBack()));
  await assertEverythingIsSavedOnce(lab, talkers);
  assert.match(lab.serverErrors, /cannot be saved.*moved, deleted[^]*can be saved again/);
});

test('a study that has lost its write-ahead log is refused, until what is left is restored', async (t) => {
  const lab = await Lab.openTrial(t, 'sync');
  await RawClient.enrol(lab.url);
  await lab.stopServer();
  await lab.startServer();
  await RawClient.enrol(lab.url);
  await lab.killServer();
  rmSync(join(lab.study, 'data/study.db-wal'));
  const refusal = { code: 1, stderr: /lost its last \d+ of \d+ events[^]*To restore a backup/ };
  await assert.rejects(run('serve', lab.study, '--port', '0'), refusal);
  await assert.rejects(lab.export(), refusal);

  const copy = join(lab.folder, 'rest.db');
  assert.match((await run('backup', lab.study, '--out', copy)).stderr, /Warning: .*lost its last/);
  rmSync(join(lab.study, 'data'), { recursive: true });
  cpSync(copy, join(lab.study, 'data/study.db'));
  await lab.startServer();
  await RawClient.enrol(lab.url);
  const names = (await (await lab.export())('participants')).map((row) => row.participant);
  assert.match(names.join(), /^P1,P1\d{4}$/);
  assert.match(lab.serverErrors, new RegExp(`the next participant is ${names[1]}`));
});

test('a log with an unreadable event is neither backed up nor served', async (t) => {
  const { lab } = await crowd(t, 1);
  await lab.stopServer();
  const [database, copy] = [join(lab.study, 'data/study.db'), join(lab.folder, 'copy.db')];
  writeFileSync(database, readFileSync(database, 'latin1').replaceAll('trial_started{', 'trial_started?'), 'latin1');
  const refusal = { code: 1, stderr: /damaged "trial_started" event[^]*To restore a backup/ };
  await assert.rejects(run('backup', lab.study, '--out', copy), refusal);
  assert.equal(existsSync(copy), false);
  await assert.rejects(run('serve', lab.study, '--port', '0'), refusal);
});

test('a frozen server counts the time as downtime, and keeps its connections', async (t) => {
  const lab = await Lab.openTrial(t, 'sync');
  const [first, second] = await teamAtWork(lab.url);
  lab.freezeServer();
  say(first, 'Hello?');
  await setTimeout(5500);
  process.kill(lab.serverPid, 'SIGCONT');
  await second.receives('chat');
  const starts = (await (await lab.export())('events')).filter((row) => row.kind === 'server_started');
  assert.ok(JSON.parse(starts.at(-1).details).downtime_ms >= 5000);
});
