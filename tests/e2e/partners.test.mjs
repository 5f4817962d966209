import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { test } from 'node:test';
import { promisify } from 'node:util';

import { audit } from './driver/accessible.mjs';
import { Lab } from './driver/lab.mjs';
import { until } from './driver/person.mjs';
import { tandem } from './driver/processes.mjs';
import { addNode, chat, consent, getReady, nodesTitled, sayDone } from './driver/steps.mjs';
import { exportedTexts, openWriting } from './driver/writing.mjs';

const key = 'a-key-for-this-test';
process.env.TANDEM_TEST_KEY = key;

const run = (...args) => promisify(execFile)(tandem, args);
const withPartner = (t, partner) => Lab.openTrial(t, 'live', { teamSize: 1, study: { conditions: [{ id: 'live', mode: 'live', features: ['chat'], partner }] } });
const withModel = (t, url, more) => withPartner(t, { kind: 'model', url, model: 'small', key_env: 'TANDEM_TEST_KEY', prompt: 'Be brief.', ...more });

const saying = (content) => (response) => response.end(JSON.stringify({ model: 'small', choices: [{ index: 0, finish_reason: 'stop', message: { role: 'assistant', content } }] }));
const refusing = (status, message) => (response) => response.writeHead(status, { 'Retry-After': '0' }).end(JSON.stringify({ error: { type: 'error', message, param: null, code: null } }));
const silent = () => {};
const greeting = saying('How about this?\n<work>{"format": 1, "root": {"type": "say", "text": "Halt"}}</work>');

/** Stands in for a chat endpoint on loopback. Each answer takes one request, and the last takes the rest. */
async function endpoint(t, ...answers) {
  const requests = [];
  const server = createServer(async (request, response) => {
    requests.push({ path: request.url, headers: request.headers, body: await json(request) });
    answers[Math.min(requests.length, answers.length) - 1](response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  t.after(() => server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}/v1`, requests };
}

async function personAtWork(lab) {
  const person = await lab.participant();
  await consent(person);
  await person.sees({ partner: 'Your partner is an AI.' });
  await getReady(person);
  return person;
}

test('a person accepts what a model suggests after a retry, and the key is stored nowhere', async (t) => {
  const { url, requests } = await endpoint(t, refusing(429, 'Slow down.'), greeting);
  const lab = await withModel(t, url);
  const person = await personAtWork(lab);
  await chat(person, 'Can you start?');
  await person.sees({ 'Chat 2': 'How about this?' });
  assert.match(await person.waitFor(({ values }) => values.suggestion), /Add Say.*Halt/);
  assert.deepEqual(nodesTitled(await person.look(), 'Say'), []);
  await person.screenshot('suggestion');
  await audit(person, 'a suggestion');
  await person.click('Accept suggestion 1');
  await person.waitFor((frame) => nodesTitled(frame, 'Say').length === 1 && !frame.values.suggestion);
  await sayDone(person);
  await person.sees({ screen: 'end' });

  assert.deepEqual(requests.map(({ path, headers }) => [path, headers.authorization]), Array(2).fill(['/v1/chat/completions', `Bearer ${key}`]));
  assert.deepEqual(requests[1].body.messages.map(({ role }) => role), ['system', 'user']);
  const table = await lab.export();
  assert.deepEqual((await table('scores')).map((row) => [row.participant, row.suggestions_accepted, row.partner_failures]), [['P1', '1', '0']]);
  assert.deepEqual((await table('chat')).map((row) => row.participant), ['P1', 'partner']);
  assert.equal(JSON.parse((await table('events')).find(({ kind }) => kind === 'model_replied').details).tries, 2);
  await lab.stopServer('SIGTERM');
  assert.ok(!(await readFile(join(lab.study, 'data/study.db'))).includes(key));
});

test('a suggestion for a text keeps what was typed while the model thought', async (t) => {
  let haveTyped;
  const typed = new Promise((resolve) => (haveTyped = resolve));
  const reply = saying('An ending?\n<work>The keeper woke. The lamp was out.</work>');
  const { url, requests } = await endpoint(t, (response) => typed.then(() => reply(response)));
  const partner = { kind: 'model', url, model: 'small', prompt: 'Be brief.', initiative_seconds: 1, max_calls: 1 };
  const conditions = [{ id: 'live', mode: 'live', features: ['chat'], partner }];
  const lab = await openWriting(t, 'live', { start: 'The keeper slept.', teamSize: 1, study: { conditions } });
  const person = await personAtWork(lab);
  const line = (text) => person.device.page.locator('.cm-line', { hasText: text });
  await until(() => requests.length === 1, 'the request');
  await line('The keeper slept.').click();
  await person.press('Home');
  await person.type('At ten: ');
  await person.sees({ unsaved: '0' });
  haveTyped();

  assert.match(await person.waitFor(({ values }) => values.suggestion), /Replace “slept.*The lamp was out/);
  await person.screenshot('text-suggestion');
  await person.click('Accept suggestion 1');
  await line('At ten: The keeper woke. The lamp was out.').waitFor();
  await sayDone(person);
  await person.sees({ screen: 'end' });
  const [row] = await (await lab.export())('scores');
  assert.deepEqual((await exportedTexts(lab)).map((text) => text.trim()), ['At ten: The keeper woke. The lamp was out.']);
  assert.equal(row.characters_written, '8');
  assert.ok(Number(row.suggested_share) > 0.5);
});

test('an endpoint that never answers holds up neither the person nor the server', async (t) => {
  const { url, requests } = await endpoint(t, silent);
  const lab = await withModel(t, url, { timeout_seconds: 600 });
  const person = await personAtWork(lab);
  await chat(person, 'Hello?');
  await until(() => requests.length === 1, 'the request');
  await addNode(person, 'Wait');
  await person.sees({ unsaved: '0' });
  assert.equal(await lab.stopServer('SIGTERM'), 0);
});

test('a wizard takes the seat from the console, and answers', async (t) => {
  const lab = await withPartner(t, { kind: 'wizard', told: 'ai' });
  const person = await lab.participant();
  await consent(person);
  await person.sees({ partner: 'Your partner is an AI.' });
  await person.click('I am ready');

  const researcher = await lab.researcher();
  await researcher.click('Row P1');
  await researcher.click('Be the wizard');
  const link = await researcher.waitFor(({ values }) => values['Link 1']);
  await researcher.screenshot('wizard-link');
  await person.sees({ screen: 'get_ready' });
  const wizard = await lab.researcher(link);
  await person.sees({ screen: 'work' });
  await chat(person, 'What next?');
  await wizard.sees({ 'Chat 1': 'What next?' });
  await chat(wizard, 'A pause.');
  await addNode(wizard, 'Wait');
  await person.sees({ 'Chat 2': 'A pause.' });
  await person.waitFor((frame) => nodesTitled(frame, 'Wait').length === 1);
  await wizard.screenshot('wizard');

  await researcher.click('Done');
  await researcher.sees({ 'Chat 2': 'partner: A pause.' });
  await sayDone(person);
  await person.sees({ screen: 'end' });
  await researcher.click('Replay');
  await researcher.box('Canvas of partner');
  assert.deepEqual((await (await lab.export())('participants')).map((row) => row.participant), ['P1']);
});

test('only check --partner and pilot --partner call a model, and a failure has its cause', async (t) => {
  const { url, requests } = await endpoint(t, refusing(401, `Wrong key: ${key}`), silent, silent, silent, greeting);
  const lab = await withModel(t, url, { timeout_seconds: 1 });
  assert.match((await run('check', lab.study)).stdout, new RegExp(`are sent to ${url}/chat/completions`));
  await run('pilot', lab.study, '--teams', '1');
  assert.equal(requests.length, 0);

  await assert.rejects(run('check', lab.study, '--partner'), { stderr: /status 401: “Wrong key: \[key\]”\. Check the key/ });
  await assert.rejects(run('check', lab.study, '--partner'), { stderr: /it took more than 1 s\. \(3 tries/ });
  assert.match((await run('check', lab.study, '--partner')).stdout, /It says: How about this\?\nIt would: Add Say/);
  await run('pilot', lab.study, '--teams', '1', '--partner');
  assert.ok(requests.length > 5);

  const env = { ...process.env, TANDEM_TEST_KEY: '' };
  await assert.rejects(promisify(execFile)(tandem, ['serve', lab.study, '--port', '0'], { env }), { stderr: /TANDEM_TEST_KEY holds no key/ });
});
