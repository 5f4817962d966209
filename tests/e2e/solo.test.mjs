// tandem edit and tandem replay in a browser.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { test } from 'node:test';
import { promisify } from 'node:util';
import { parse } from 'csv-parse/sync';
import WebSocket from 'ws';
import { Lab } from './driver/lab.mjs';
import { start, tandem } from './driver/processes.mjs';
import { addNode } from './driver/steps.mjs';

const run = (...args) => promisify(execFile)(tandem, args);

async function inBrowser(t, ...args) {
  const command = await start(tandem, [...args, '--browser', '--port', '0']);
  t.after(() => command.stop('SIGKILL'));
  return command;
}

test('a task’s start is edited and saved in a browser, and is downloaded once the command has stopped', async (t) => {
  const lab = await Lab.open(t);
  const file = join(lab.study, 'tasks/slime/start.tree.json');
  const before = await readFile(file, 'utf8');
  const command = await inBrowser(t, 'edit', file);
  const researcher = await lab.researcher(command.firstLine);
  await researcher.sees({ modified: 'no' });

  await addNode(researcher, 'Wait');
  await researcher.click('##seconds');
  await researcher.press('Control+a');
  await researcher.type('77');
  await researcher.sees({ modified: 'yes' });
  assert.equal(await researcher.device.title(), '• start.tree.json - Tandem');
  assert.equal(await readFile(file, 'utf8'), before);
  await researcher.screenshot('edit-in-browser');
  await researcher.press('Control+s');
  await researcher.sees({ modified: 'no' });
  assert.match(await readFile(file, 'utf8'), /"seconds": ?77/);

  await researcher.device.restart();
  await researcher.waitFor(({ values }) => /77/.test(JSON.stringify(values)), 'the saved node');
  await addNode(researcher, 'Sequencer');
  assert.equal(await command.stop('SIGINT'), 0);
  const download = researcher.device.page.waitForEvent('download');
  await researcher.click('Save');
  assert.match(await readFile(await (await download).path(), 'utf8'), /"sequencer"/);
  assert.match((await researcher.values()).failure, /downloaded the work as unsaved\.tree\.json/);
  await researcher.screenshot('edit-out-of-reach');
});

test('the page asks before it leaves what is being typed, and before it replaces a file that was changed elsewhere', async (t) => {
  const lab = await Lab.open(t);
  const file = join(lab.study, 'tasks/slime/start.tree.json');
  const researcher = await lab.researcher((await inBrowser(t, 'edit', file)).firstLine);
  const mayLeave = () => researcher.device.page.evaluate(() => globalThis.dispatchEvent(new Event('beforeunload', { cancelable: true })));
  await addNode(researcher, 'Wait');
  await researcher.press('Control+s');
  await researcher.sees({ modified: 'no' });
  assert.equal(await mayLeave(), true);
  await researcher.click('##seconds');
  await researcher.press('Control+a');
  await researcher.type('77');
  assert.equal(await mayLeave(), false);

  await lab.write('tasks/slime/start.tree.json', { format: 1 });
  await researcher.press('Control+s');
  await researcher.sees({ dialog: 'Saving would lose something' });
  await researcher.screenshot('edit-changed-elsewhere');
  assert.doesNotMatch(await readFile(file, 'utf8'), /77/);
  await researcher.click('Save anyway');
  await researcher.sees({ modified: 'no' });
  assert.match(await readFile(file, 'utf8'), /"seconds": ?77/);
});

test('without the secret, there is no page and nothing is saved', async (t) => {
  const lab = await Lab.open(t);
  const file = join(lab.study, 'tasks/slime/solution.tree.json');
  const before = await readFile(file, 'utf8');
  const { firstLine: link } = await inBrowser(t, 'edit', file);
  assert.equal((await fetch(link)).status, 200);
  assert.equal((await fetch(new URL('0'.repeat(32), link))).status, 404);
  for (const message of [{ kind: 'open', secret: '' }, { kind: 'save', work: '{"format": 1}' }]) {
    const socket = new WebSocket(new URL('ws', link).href.replace('http', 'ws'));
    await once(socket, 'open');
    socket.send(JSON.stringify(message));
    assert.deepEqual(JSON.parse((await once(socket, 'message'))[0]).map(({ kind }) => kind), ['refused']);
  }
  assert.equal(await readFile(file, 'utf8'), before);

  await lab.write('broken.tree.json', { format: 1, root: { type: 'wiat' } });
  await assert.rejects(run('edit', join(lab.study, 'broken.tree.json'), '--browser'), { code: 1, stderr: /"wiat" is not a type of node/ });
});

test('a pilot is replayed and tagged in a browser', async (t) => {
  const lab = await Lab.open(t);
  await run('pilot', lab.study, '--teams', '2');
  await assert.rejects(run('replay', lab.study, '--team', '9', '--pilot', '--browser'), { code: 1, stderr: /no team T9/ });
  const command = await inBrowser(t, 'replay', lab.study, '--team', '2', '--pilot');
  const analyst = await lab.researcher(command.firstLine);
  await analyst.sees({ screen: 'replay', Simulated: 'yes' });
  await analyst.press('End');
  await analyst.sees({ Event: 'The trial ended' });
  await analyst.press('t');
  await analyst.type('ending');
  await analyst.press('Enter');
  await analyst.sees({ Tags: '1' });
  await analyst.screenshot('replay-in-browser');

  const out = join(lab.folder, 'export');
  await run('export', lab.study, '--pilot', '--out', out);
  const tags = parse(await readFile(join(out, 'tags.csv')), { columns: true, bom: true });
  assert.deepEqual(tags.map(({ team, code }) => [team, code]), [['T2', 'ending']]);
});
