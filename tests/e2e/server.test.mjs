import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, statSync } from 'node:fs';
import { get } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { test } from 'node:test';
import { setImmediate } from 'node:timers/promises';

import { Lab } from './driver/lab.mjs';
import { tandem } from './driver/processes.mjs';
import { RawClient } from './driver/raw_client.mjs';

const maxMessageBytes = 4 * 1024 * 1024;

const run = (...args) => spawnSync(tandem, args, { encoding: 'utf8', timeout: 120_000 });
const chat = (client, words) => client.submit({ kind: 'chat', text: words });
const chatOf = (client) => client.all('chat').map((message) => message.text);

/** Unlike `fetch`, sends the path exactly as it is given. */
async function request(lab, path) {
  const [response] = await once(get(lab.url, { path, agent: false }), 'response');
  return { status: response.statusCode, body: await text(response) };
}

async function teamAtWork(lab) {
  const team = [await RawClient.enrol(lab.url), await RawClient.enrol(lab.url)];
  for (const client of team) {
    await client.sees('get_ready');
    client.submit({ kind: 'continue' });
  }
  for (const client of team) await client.sees('work');
  return team;
}

test('a malformed or oversized message closes that connection alone', async (t) => {
  const lab = await Lab.openTrial(t, 'sync');
  const [first, second] = await teamAtWork(lab);
  const cases = [
    ['not JSON', 1000],
    ['{"kind": "hello", "protocol": "one"}', 1000],
    ['['.repeat(1_000_000), 1000],
    [Buffer.from([0xff, 0xfe]), 1007],
  ];
  for (const [message, code] of cases) {
    const other = await RawClient.connect(lab.url);
    other.socket.send(message, { binary: false });
    assert.equal(await other.closed, code);
  }
  // The header of a masked text frame is enough: it is refused for its length, before any of the rest is read.
  const header = Buffer.concat([Buffer.from([0x81, 0xff]), Buffer.alloc(12)]);
  header.writeBigUInt64BE(BigInt(maxMessageBytes + 1), 2);
  const oversized = await RawClient.connect(lab.url);
  oversized.socket._socket.write(header);
  assert.equal(await oversized.closed, 1009);

  chat(first, 'Still here');
  assert.equal((await second.receives('chat')).text, 'Still here');
});

test('a message of exactly the limit is read', async (t) => {
  const client = await RawClient.connect((await Lab.open(t)).url);
  client.socket.send(JSON.stringify({ kind: 'hello', protocol: 1, token: '0'.repeat(32) }).padEnd(maxMessageBytes));
  assert.equal((await client.receives('screen')).content.kind, 'consent');
});

test('a burst past the rate limit arrives whole and in order', async (t) => {
  const [first, second] = await teamAtWork(await Lab.openTrial(t, 'sync'));
  const lines = Array.from({ length: 400 }, (_, index) => `Line ${index}`);
  for (const line of lines) chat(first, line);
  await second.receives('chat', (message) => message.text === lines.at(-1));
  assert.deepEqual(chatOf(second), lines);
});

test('a client that stops reading is dropped, and catches up when it returns', async (t) => {
  const [first, second] = await teamAtWork(await Lab.openTrial(t, 'sync'));
  second.socket.pause();
  // 32 MB: more than the server's queue and the system's buffers hold together.
  const sent = Array.from({ length: 800 }, () => chat(first, '🌳'.repeat(10_000)));
  await first.acknowledged(sent.at(-1));
  assert.equal(first.all('screen').at(-1).content.partners[0].connected, false);
  second.socket.terminate();
  const returned = await second.reconnect();
  await returned.sees('work');
  assert.equal(chatOf(returned).length, sent.length);
});

test('killing the server in mid-stream loses nothing acknowledged, and resending doubles nothing', async (t) => {
  const lab = await Lab.openTrial(t, 'sync');
  let [first, second] = await teamAtWork(lab);
  const { consoleUrl } = lab;
  const written = [];
  for (const round of [1, 2, 3]) {
    const outbox = Array.from({ length: 250 }, (_, index) => chat(first, `Round ${round}, line ${index}`));
    await first.acknowledged(outbox[20 * round]);
    await lab.killServer();
    await first.closed;
    const acknowledged = first.all('acknowledged').at(-1).origin.number - outbox[0].origin.number + 1;
    const promised = written.length + acknowledged;
    written.push(...outbox.map((submission) => submission.request.text));

    await lab.startServer();
    [first, second] = [await first.reconnect(), await second.reconnect()];
    await Promise.all([first.sees('work'), second.sees('work')]);
    assert.deepEqual(chatOf(second).slice(0, promised), written.slice(0, promised));
    for (const submission of outbox) first.send(submission);
    await first.acknowledged(outbox.at(-1));
    assert.deepEqual(chatOf(first), written);
  }
  assert.equal(lab.consoleUrl, consoleUrl);
  const table = await lab.export();
  assert.deepEqual((await table('chat')).map((row) => row.text), written);
});

test('only the study’s own page may open a WebSocket', async (t) => {
  const lab = await Lab.open(t);
  await RawClient.connect(lab.url, { origin: new URL(lab.url).origin });
  for (const origin of ['https://example.org', 'null', `${new URL(lab.url).origin}.example.org`]) {
    await assert.rejects(RawClient.connect(lab.url, { origin }), /403/);
  }
});

test('no path leads out of the browser client', async (t) => {
  const lab = await Lab.open(t);
  const solution = 'studies/nccollab/tasks/warm_up/solution.tree.json';
  for (const path of [`/../${solution}`, `/%2e%2e/${solution}`, `/${lab.study}/study.json`, '/data/study.db']) {
    assert.equal((await request(lab, path)).status, 404, path);
  }
});

test('the console opens only with its secret, and shows who is where', async (t) => {
  const lab = await Lab.open(t, { study: { title: '<script>Trees</script>' } });
  await RawClient.enrol(lab.url);
  const { pathname } = new URL(lab.consoleUrl);
  const { body } = await request(lab, pathname);
  assert.match(body, /P1.*Answering demographics.*>connected/);
  assert.match(body, /<h1>&lt;script&gt;Trees/);
  for (const path of ['/console', '/console/', pathname.slice(0, -1), `${pathname.slice(0, -1)}x`, `${pathname}0`]) {
    assert.equal((await request(lab, path)).status, 404, path);
  }
  assert.equal(statSync(join(lab.study, 'data/console.secret')).mode & 0o777, 0o600);
});

test('running out of descriptors delays newcomers and disturbs nobody', async (t) => {
  const lab = await Lab.openTrial(t, 'sync');
  const [first] = await teamAtWork(lab);
  const limit = 32;
  execFileSync('prlimit', [`--pid=${lab.serverPid}`, `--nofile=${limit}`]);
  const { hostname, port } = new URL(lab.url);
  const idle = Array.from({ length: limit }, () => connect(port, hostname));
  while (readdirSync(`/proc/${lab.serverPid}/fd`).length < limit) await setImmediate();
  assert.equal((await first.acknowledged(chat(first, 'Still here'))).notice, '');
  for (const socket of idle) socket.destroy();
  await (await RawClient.enrol(lab.url)).sees('lobby');
});

test('a second server on the same study or port is refused', async (t) => {
  const lab = await Lab.open(t);
  const sameStudy = run('serve', lab.study, '--port', '0');
  assert.equal(sameStudy.status, 1);
  assert.match(sameStudy.stderr, /already running this study/);
  run('init', join(lab.folder, 'other'));
  const samePort = run('serve', join(lab.folder, 'other'), '--port', new URL(lab.url).port);
  assert.equal(samePort.status, 1);
  assert.match(samePort.stderr, /already in use.*--port/);
});

for (const signal of ['SIGINT', 'SIGTERM']) {
  test(`${signal} stops the server cleanly, and logs who was still connected`, async (t) => {
    const lab = await Lab.open(t);
    await RawClient.enrol(lab.url);
    assert.equal(await lab.stopServer(signal), 0);
    const table = await lab.export();
    assert.equal((await table('events')).at(-1).kind, 'disconnected');
  });
}
