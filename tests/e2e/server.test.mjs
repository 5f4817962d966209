import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { get } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { test } from 'node:test';
import { setImmediate } from 'node:timers/promises';

import { Lab } from './driver/lab.mjs';
import { tandem } from './driver/processes.mjs';
import { RawClient } from './driver/raw_client.mjs';
import { chatOf, say, teamAtWork, toolAtWork } from './driver/raw_team.mjs';

const maxMessageBytes = 4 * 1024 * 1024;

const run = (...args) => spawnSync(tandem, args, { encoding: 'utf8', timeout: 120_000 });

/** Unlike `fetch`, sends the path exactly as it is given. */
async function request(lab, path) {
  const [response] = await once(get(lab.url, { path, agent: false }), 'response');
  return { status: response.statusCode, body: await text(response) };
}

test('a malformed or oversized message closes that connection alone', async (t) => {
  const lab = await Lab.openTrial(t, 'sync');
  const [first, second] = await teamAtWork(lab.url);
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

  say(first, 'Still here');
  assert.equal((await second.receives('chat')).text, 'Still here');
});

test('an oversized message gets the code 1009, also while the rest of it is still arriving', async (t) => {
  const lab = await Lab.open(t);
  for (let round = 0; round < 20; ++round) {
    const client = await RawClient.connect(lab.url);
    client.socket.send(' '.repeat(maxMessageBytes + 1 + round * 500_000));
    assert.equal(await client.closed, 1009);
  }
});

test('a connection that never says hello is closed, and one that did stays', async (t) => {
  const lab = await Lab.openTrial(t, 'sync');
  const [first] = await teamAtWork(lab.url);
  await (await RawClient.connect(lab.url)).closed;
  assert.equal((await first.acknowledged(say(first, 'Still here'))).notice, '');
});

test('a connection past the limit is told so, until another ends', async (t) => {
  const lab = await Lab.openTrial(t, 'sync');
  await lab.stopServer();
  await lab.startServer('--max-connections', '2');
  const [first, second] = await teamAtWork(lab.url);
  const { status, body } = await request(lab, '/events');
  assert.equal(status, 503);
  assert.match(body, /limit of 2 connections/);
  assert.equal((await first.acknowledged(say(first, 'Still here'))).notice, '');
  second.socket.terminate();
  while ((await request(lab, '/events')).status === 503) await setImmediate();
});

test('idle consent pages make way for a returning member, and members make way for nobody', async (t) => {
  const lab = await Lab.openTrial(t, 'sync');
  await lab.stopServer();
  await lab.startServer('--max-connections', '3');
  const [first, second] = await teamAtWork(lab.url);
  second.socket.terminate();
  await first.receives('screen', ({ content }) => content.partners?.[0].connected === false);
  const visitors = [];
  for (const digit of '12345') {
    visitors.push(await RawClient.arrive(lab.url, digit.repeat(32)));
    await visitors.at(-1).sees('consent');
  }
  const returned = await second.reconnect();
  await Promise.all(visitors.slice(0, 4).map((visitor) => visitor.closed));
  say(first, 'Welcome back');
  await returned.receives('chat');
});

test('a burst past the rate limit arrives whole and in order', async (t) => {
  const [first, second] = await teamAtWork((await Lab.openTrial(t, 'sync')).url);
  const lines = Array.from({ length: 400 }, (_, index) => `Line ${index}`);
  for (const line of lines) say(first, line);
  await second.receives('chat', (message) => message.text === lines.at(-1));
  assert.deepEqual(chatOf(second), lines);
});

test('a client that stops reading is dropped, and catches up when it returns', async (t) => {
  const [first, second] = await teamAtWork((await Lab.openTrial(t, 'sync')).url);
  second.socket.pause();
  // 32 MB: more than the server's queue and the system's buffers hold together.
  const sent = Array.from({ length: 800 }, () => say(first, '🌳'.repeat(10_000)));
  await first.acknowledged(sent.at(-1));
  assert.equal(first.all('screen').at(-1).content.partners[0].connected, false);
  second.socket.terminate();
  const returned = await second.reconnect();
  await returned.sees('work');
  assert.equal(chatOf(returned).length, sent.length);
});

test('a client that sends and never reads cannot grow the server’s memory', async (t) => {
  const lab = await Lab.openTrial(t, 'sync');
  const peakMegabytes = () => Number(readFileSync(`/proc/${lab.serverPid}/status`, 'utf8').match(/VmHWM:\s*(\d+)/)[1]) / 1024;
  const before = peakMegabytes();
  // Each ping is owed a pong, and each request a reply. The server stops reading instead of queueing those.
  const deaf = await RawClient.enrol(lab.url);
  deaf.socket.pause();
  const { hostname, port } = new URL(lab.url);
  const http = connect(port, hostname).on('error', () => {}).pause();
  http.write(`GET /none HTTP/1.1\r\nHost: ${hostname}\r\n\r\n`.repeat(2_000_000));
  const ping = Buffer.concat([Buffer.from([0x89, 0x80 | 125]), Buffer.alloc(4 + 125)]);
  deaf.socket._socket.write(Buffer.alloc(ping.length * 600_000, ping));
  await deaf.closed; // For its silence.
  http.destroy();
  assert.ok(peakMegabytes() - before < 20, `It grew by ${peakMegabytes() - before} MB, of 150 MB that were sent.`);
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

test('the console’s socket and downloads open only with its secret, and each download is logged', async (t) => {
  const lab = await Lab.open(t);
  await RawClient.enrol(lab.url);
  const { pathname } = new URL(lab.consoleUrl);
  const researcher = await RawClient.connect(lab.consoleUrl);
  researcher.send({ kind: 'console_hello', protocol: 1, secret: pathname.split('/').at(-1) });
  assert.equal((await researcher.receives('overview')).people.length, 1);
  for (const path of ['/console', '/console/', pathname.slice(0, -1), `${pathname.slice(0, -1)}x`, `${pathname}0`]) {
    assert.equal((await request(lab, path)).status, 404, path);
    assert.equal((await request(lab, `${path}/export.zip`)).status, 404, path);
  }

  const download = async (name) => {
    const response = await fetch(`${lab.consoleUrl}/${name}`);
    assert.equal(response.status, 200, name);
    return Buffer.from(await response.arrayBuffer());
  };
  const unzip = 'import io, sys, zipfile; zipfile.ZipFile(io.BytesIO(sys.stdin.buffer.read())).extractall(sys.argv[1])';
  execFileSync('python3', ['-c', unzip, join(lab.folder, 'unzipped')], { input: await download('export.zip') });
  assert.match((await download('report.html')).toString(), /<\/html>/);
  assert.equal((await download('bonuses.csv')).length, 0);

  const logged = (await (await lab.export())('events')).filter((row) => row.kind === 'downloaded');
  assert.deepEqual(logged.map((row) => JSON.parse(row.details).file), ['export.zip', 'report.html', 'bonuses.csv']);
  assert.deepEqual(readdirSync(join(lab.folder, 'unzipped')), readdirSync(join(lab.folder, 'export')));
  const [unzipped, exported] = ['unzipped', 'export'].map((folder) => readFileSync(join(lab.folder, folder, 'participants.csv')));
  assert.deepEqual(unzipped, exported);
});

test('only its owner can open the data or read the console’s secret', async (t) => {
  const { study } = await Lab.open(t);
  assert.equal(statSync(join(study, 'data')).mode & 0o777, 0o700);
  assert.equal(statSync(join(study, 'data/console.secret')).mode & 0o777, 0o600);
});

test('a tool on another site can post events, and is told what is wrong with a bad post', async (t) => {
  const { lab, post } = await toolAtWork(t);
  const address = new URL('events', lab.url);
  const preflight = await fetch(address, { method: 'OPTIONS' });
  assert.equal(preflight.headers.get('Access-Control-Allow-Headers'), 'Content-Type');
  const cases = [
    [preflight, 204, /^$/],
    [await fetch(address), 405, /POST/],
    [await fetch(address, { method: 'POST', body: '{"token": "1.1.0", "events": []}' }), 400, /token/],
    [await post([{ details: {} }]), 400, /"name"/],
    [await post([{ name: 'x'.repeat(3_000_000) }]), 413, /256 KiB/],
    [await post([{ name: 'stroke', details: { points: 3 } }]), 204, /^$/],
  ];
  for (const [response, status, words] of cases) {
    assert.equal(response.status, status);
    assert.equal(response.headers.get('Access-Control-Allow-Origin'), '*');
    assert.match(await response.text(), words);
  }
  await lab.killServer();
  const logged = (await (await lab.export())('events')).filter((row) => row.kind === 'tool');
  assert.deepEqual(logged.map((row) => [row.participant, JSON.parse(row.details)]), [['P1', { name: 'stroke', details: { points: 3 } }]]);
});

test('all tools together are slowed to 200 posts a second, however many connections they use, and none is lost', async (t) => {
  const { lab, post } = await toolAtWork(t);
  const [connections, each, burst, millisecondsEach] = [20, 50, 200, 5];
  const started = performance.now();
  await Promise.all(Array.from({ length: connections }, async (_, connection) => {
    for (let index = 0; index < each; ++index) assert.equal((await post([{ name: `${connection}.${index}` }])).status, 204);
  }));
  // Only a lower bound, which a slow machine cannot break.
  assert.ok(performance.now() - started >= (connections * each - burst) * millisecondsEach);
  const logged = (await (await lab.export())('events')).filter((row) => row.kind === 'tool');
  assert.equal(new Set(logged.map((row) => row.details)).size, connections * each);
});

test('serve warns of stand-in wording, and needs a flag once a study with data has changed', async (t) => {
  const lab = await Lab.open(t);
  await RawClient.enrol(lab.url);
  assert.match(lab.serverErrors, /Warning: .*stand-in/);
  assert.match(lab.serverErrors, /Warning: .*consent.*bundled example/);
  await lab.stopServer();
  appendFileSync(join(lab.study, 'pages/debrief.md'), 'One more line.\n');
  const refused = run('serve', lab.study, '--port', '0');
  assert.equal(refused.status, 1);
  assert.match(refused.stderr, /pages\/debrief\.md[^]*--accept-changes/);
  await lab.startServer('--accept-changes');
  await RawClient.enrol(lab.url);
  assert.deepEqual((await (await lab.export())('participants')).map((row) => row.study_version), ['1', '2']);
});

test('running out of descriptors delays newcomers and disturbs nobody', async (t) => {
  const lab = await Lab.openTrial(t, 'sync');
  const [first] = await teamAtWork(lab.url);
  const limit = 32;
  execFileSync('prlimit', [`--pid=${lab.serverPid}`, `--nofile=${limit}`]);
  const { hostname, port } = new URL(lab.url);
  const idle = Array.from({ length: limit }, () => connect(port, hostname));
  while (readdirSync(`/proc/${lab.serverPid}/fd`).length < limit) await setImmediate();
  assert.equal((await first.acknowledged(say(first, 'Still here'))).notice, '');
  for (const socket of idle) socket.destroy();
  await (await RawClient.enrol(lab.url)).sees('lobby');
});

test('a second server on the same study or port is refused', async (t) => {
  const lab = await Lab.open(t);
  const sameStudy = run('serve', lab.study, '--port', '0');
  assert.equal(sameStudy.status, 1);
  assert.match(sameStudy.stderr, /already running this study. Use that one, or stop it first/);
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

test('Ctrl+C says that it waits for grades, and logs them', async (t) => {
  const lab = await Lab.openTrial(t, 'sync', { task: 'slime' });
  const team = await teamAtWork(lab.url);
  for (const client of team) client.submit({ kind: 'done', done: true });
  await team[0].sees('end');
  assert.equal(await lab.stopServer('SIGINT'), 0);
  const events = await (await lab.export())('events');
  assert.equal(events.filter(({ kind }) => kind === 'graded').length, 2);
  assert.match(lab.serverErrors, /Stopping once 2 final trees are graded. Press Ctrl\+C again/);
});
