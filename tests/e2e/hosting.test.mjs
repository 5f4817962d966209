import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { readdir, readFile } from 'node:fs/promises';
import { request } from 'node:https';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { createServer } from 'node:tls';
import { promisify } from 'node:util';

import { Caddy } from './driver/caddy.mjs';
import { DesktopDevice } from './driver/desktop.mjs';
import { Lab } from './driver/lab.mjs';
import { Person } from './driver/person.mjs';
import { start, tandem } from './driver/processes.mjs';
import { RawClient } from './driver/raw_client.mjs';
import { say, teamAtWork } from './driver/raw_team.mjs';
import { consent } from './driver/steps.mjs';

/** An address of loopback that only visitors use, so that it can be looked for afterwards. */
const visitorAddress = '127.0.0.77';

async function hosted(t) {
  const lab = await Lab.openTrial(t, 'sync');
  const caddy = await Caddy.open(t, lab);
  const visitor = { ca: caddy.ca, family: 4, localAddress: visitorAddress, origin: new URL(caddy.url).origin };
  const ask = async (address, method = 'GET') => {
    const [response] = await once(request(new URL(address, caddy.url), { ...visitor, method, agent: false }).end(), 'response');
    return { status: response.statusCode, headers: response.headers, body: await buffer(response) };
  };
  // Caddy says that it has the certificate just before it starts to use it.
  for (let tries = 100; tries > 0 && !(await ask('/').catch(() => null)); --tries) await setTimeout(50);
  return { lab, caddy, visitor, ask };
}

test('the manual’s Caddyfile carries a team, the console and tools over TLS, under a path prefix', async (t) => {
  const { lab, caddy, visitor, ask } = await hosted(t);
  const [first, second] = await teamAtWork(caddy.url, visitor);
  say(first, 'Through the proxy');
  assert.equal((await second.receives('chat')).text, 'Through the proxy');

  const researcher = await RawClient.connect(caddy.consoleUrl, visitor);
  researcher.send({ kind: 'console_hello', protocol: 1, secret: caddy.consoleUrl.split('/').at(-1) });
  assert.equal((await researcher.receives('overview')).people.length, 2);
  assert.equal((await ask(`${caddy.consoleUrl}/export.zip`)).body.subarray(0, 2).toString(), 'PK');
  assert.equal((await ask('events', 'OPTIONS')).status, 204);
  assert.equal((await ask('.')).body.toString(), await (await fetch(lab.url)).text());

  assert.equal((await ask('/trees?PROLIFIC_PID=abc')).headers.location, '/trees/?PROLIFIC_PID=abc');
  const slashed = `${caddy.consoleUrl}/`;
  assert.equal(new URL((await ask(slashed)).headers.location, slashed).href, caddy.consoleUrl);
  assert.equal((await ask('/elsewhere')).status, 404);
});

test('neither Tandem nor Caddy keeps an IP address or a token, even of a request that fails', async (t) => {
  const { lab, caddy, visitor, ask } = await hosted(t);
  const [first] = await teamAtWork(caddy.url, visitor);
  await lab.killServer();
  assert.equal((await ask(`?link=${first.token}`)).status, 502);
  await caddy.stop();
  const data = join(lab.study, 'data');
  const entries = (await readdir(data, { withFileTypes: true })).filter((entry) => entry.isFile());
  const files = await Promise.all(entries.map(({ name }) => readFile(join(data, name), 'latin1')));
  assert.ok(files.some((kept) => kept.includes('token_hash')));
  for (const kept of [caddy.log, lab.serverErrors, ...files]) {
    assert.ok(!kept.includes(visitorAddress) && !kept.includes(first.token));
  }
});

test('tandem join takes part over wss, and reconnects after a restart', async (t) => {
  const { lab, caddy } = await hosted(t);
  const device = await DesktopDevice.open(['join', caddy.url], join(lab.folder, 'state'), { SSL_CERT_FILE: caddy.authorityFile });
  try {
    const person = new Person(device);
    await consent(person);
    await person.sees({ screen: 'lobby' });
    await lab.killServer();
    await person.sees({ online: 'no' });
    await lab.startServer();
    await person.sees({ screen: 'lobby', online: 'yes' });
  } finally {
    await device.close();
  }
});

test('tandem join says why it will not use a link', async (t) => {
  const { lab, caddy } = await hosted(t);
  const display = await start('Xvfb', ['-displayfd', '1', '-screen', '0', '1280x720x24', '-nolisten', 'tcp', '-noreset']);
  const misnamed = createServer(await caddy.credentials()).listen(0, '127.0.0.1');
  t.after(() => Promise.all([display.stop(), misnamed.close()]));
  await once(misnamed, 'listening');
  const trusting = { SSL_CERT_FILE: caddy.authorityFile };
  const cases = [
    [caddy.url, {}, /certificate of localhost cannot be trusted.*SSL_CERT_FILE/],
    [`https://127.0.0.1:${misnamed.address().port}/`, trusting, /cannot be trusted: IP address mismatch/],
    [caddy.url.replace('trees', 'shrubs'), trusting, /no study at this link \(HTTP 404\)/],
    [lab.url.replace('http:', 'https:'), trusting, /did not agree to HTTPS.*start with http:/],
    [new URL(caddy.url).host, trusting, /is not a link/],
  ];
  for (const [link, trust, stderr] of cases) {
    const env = { DISPLAY: `:${display.firstLine}`, XDG_STATE_HOME: join(lab.folder, 'state'), ...trust };
    await assert.rejects(promisify(execFile)(tandem, ['join', link], { env, timeout: 120_000 }), { code: 1, stderr });
  }
});
