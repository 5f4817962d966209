// What surrounds the canvas: the top bar, the dock, the chat, and `tandem edit`.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';

import { DesktopDevice } from './driver/desktop.mjs';
import { Lab, onDesktop } from './driver/lab.mjs';
import { Person } from './driver/person.mjs';
import { tandem } from './driver/processes.mjs';
import { addNode, backAtWork, chat, consent, getReady, together } from './driver/steps.mjs';

const features = ['chat', 'preview', 'conflicts', 'differences', 'history', 'alternatives', 'cursors', 'locks'];

/** A team at work with every feature on. Each member has their browser's options. */
async function team(t, members) {
  const lab = await Lab.openTrial(t, 'async', { task: 'turtleshell', teamSize: members.length, features });
  const people = [];
  for (const options of members) people.push(await lab.participant(options));
  await together(people, consent);
  await together(people, getReady);
  return { lab, people };
}

async function place(person, name) {
  const [left, top, width, height] = await person.box(name);
  return { left, top, width, height, right: left + width, bottom: top + height };
}

const gone = (person, name) => person.waitFor(({ items }) => !items[name], `${name} to go`);

async function choose(person, item) {
  await person.click('View');
  await person.click(item);
}

test('at 1280 × 720 and 200%, a team of three has room, and panels resize, fold, hide and move', async (t) => {
  const { people: [person] } = await team(t, [{ deviceScaleFactor: 2 }, {}, {}]);
  await person.screenshot('frame-usual');
  const usual = await place(person, 'Centre');
  assert.ok(usual.width >= 640 && usual.height >= 600, JSON.stringify(usual));
  assert.ok((await place(person, 'Toolbar')).right < (await place(person, 'Statuses')).left);

  await person.drag('Splitter##Left side', { x: usual.left + 58, y: 300 });
  assert.equal((await place(person, 'Centre')).left, usual.left + 60);

  await person.click('History##tab');
  assert.ok((await place(person, 'Panel History')).top > (await place(person, 'Centre')).bottom);
  await person.screenshot('frame-unfolded');
  await person.click('Fold to the tabs');
  await gone(person, 'Panel History');

  await person.click('Hide Brief');
  await gone(person, 'Brief##tab');
  await choose(person, 'Brief##view');
  await person.box('Panel Brief');

  await person.drag('Chat##tab', 'Palette##tab');
  assert.equal((await place(person, 'Panel Chat')).left, 0);
  await gone(person, 'Panel Palette');

  await person.hover('Preview##tab');
  await person.device.press('left');
  await person.look();
  await person.hover({ x: 600, y: 200 });
  await person.hover('Beside the canvas');
  await person.screenshot('frame-dragging');
  await person.device.release('left');
  await gone(person, 'Beside the canvas');
  const [canvas, beside] = [await place(person, 'Centre'), await place(person, 'Panel Preview')];
  assert.ok(beside.left > canvas.right && beside.bottom === canvas.bottom && Math.abs(beside.width / canvas.width - 2 / 3) < 0.02, JSON.stringify([canvas, beside]));

  await person.click('Preview##tab', { button: 'right' });
  await person.click('Below the canvas');
  const [above, below] = [await place(person, 'Centre'), await place(person, 'Panel Preview')];
  assert.ok(below.top > above.bottom && below.width === above.width);

  await person.click('View');
  await person.screenshot('frame-menu');
  await person.click('Reset layout');
  assert.deepEqual(await place(person, 'Centre'), usual);
});

test('the layout and the preferences outlast a reload, even one in the middle of a game', async (t) => {
  const lab = await Lab.openTrial(t, 'none', { teamSize: 1, features: ['game', 'history'] });
  const person = await lab.participant();
  await consent(person);
  await getReady(person);
  await person.drag('Splitter##Left side', { x: 400, y: 300 });
  await person.click('History##tab');
  await person.click('Hide Inspector');
  await choose(person, 'Sound');
  await choose(person, 'Reduced motion');
  const arranged = await place(person, 'Centre');
  await person.click('Play');
  await gone(person, 'Panel Brief');

  await person.device.restart();
  await person.sees({ screen: 'work', Sound: 'no', 'Reduced motion': 'yes' });
  assert.deepEqual(await place(person, 'Centre'), arranged);
  await person.waitFor(({ items }) => items['Panel Brief'] && items['Panel History'] && !items['Inspector##tab'] && !items.Arena);
});

test('tandem edit keeps its layout from one run to the next', async (t) => {
  const folder = await newFolder(t);
  const device = await DesktopDevice.open(['edit', join(folder, 'new.tree.json')], folder);
  t.after(() => device.close());
  const person = new Person(device);
  await person.click('History##tab');
  await device.restart();
  await person.box('Panel History');
});

test('chat takes any script, breaks lines, links to nodes and announces a message once', async (t) => {
  const { lab, people: [writer, reader] } = await team(t, [{}, {}]);
  await writer.click('##Chat message');
  await writer.type('100%s ##sure');
  await writer.press('Shift+Enter');
  await writer.device.paste('Zoë, привет,\n你好');
  await writer.sees({ 'Chat draft': '100%s ##sure\nZoë, привет,\n你好' });
  await writer.press('Enter');
  await reader.sees({ 'Chat 1': '100%s ##sure\nZoë, привет,\n你好', chimes: '1', 'Badge Chat': '0' });
  await writer.sees({ 'Chat draft': '', chimes: '0' });

  const long = 'A message that is too long for one line wraps, both while I type it and once it is sent.';
  await reader.click('Hide Chat');
  await writer.type(long);
  assert.ok((await place(writer, '##Chat message')).height > 50);
  await writer.screenshot('chat-typing');
  await writer.press('Enter');
  await reader.sees({ chimes: '2' });
  await reader.screenshot('chat-toast');
  await reader.click('Chat toast');
  await reader.sees({ 'Chat 2': long });

  await reader.drag('Chat##tab', 'Palette##tab');
  await reader.click('Palette##tab');
  await choose(reader, 'Sound');
  const node = await addNode(writer, 'Wait');
  await writer.click('##Chat message');
  await writer.type('See ');
  await writer.click('Link to the selection');
  await writer.type('now');
  await writer.press('Enter');
  await reader.sees({ 'Badge Chat': '1', chimes: '2' });
  await reader.click('Chat##tab');
  await reader.sees({ 'Chat 3': `See [Wait #${node.slice(2)}] now`, 'Badge Chat': '0' });
  await reader.click(`Link ${node}`);
  await reader.sees({ notice: 'That node is not in your tree.' });
  await reader.screenshot('chat-link');
  await reader.click('Sync');
  await reader.sees({ [`Title ${node}`]: 'Wait' });
  await reader.click(`Link ${node}`);
  await reader.box('Delete this node##inspector');

  await choose(reader, 'Sound');
  await lab.killServer();
  await reader.sees({ online: 'no' });
  await lab.startServer();
  await reader.sees({ online: 'yes', chimes: '2' });
  await reader.device.restart();
  await reader.sees({ 'Chat 2': long, chimes: '0' });
  await backAtWork([reader, writer]);
  await chat(writer, 'Back?');
  await reader.sees({ 'Chat 4': 'Back?', chimes: '1' });
});

test('reduced motion starts as the browser has it, and the View menu changes it', { skip: onDesktop }, async (t) => {
  const { people: [calm, other] } = await team(t, [{ reducedMotion: 'reduce' }, { reducedMotion: 'no-preference' }]);
  await calm.sees({ 'Reduced motion': 'yes' });
  await other.sees({ 'Reduced motion': 'no' });
  await choose(other, 'Reduced motion');
  await other.sees({ 'Reduced motion': 'yes' });
});

async function newFolder(t) {
  const folder = await mkdtemp(join(tmpdir(), 'tandem-edit-'));
  t.after(() => rm(folder, { recursive: true }));
  return folder;
}

test('tandem edit refuses a file with mistakes, all at once and with no display', async (t) => {
  const file = join(await newFolder(t), 'bad.tree.json');
  await writeFile(file, JSON.stringify({ format: 1, root: { type: 'wiat' }, loose: [{ type: 'wait', secs: 1 }] }));
  const { status, stderr } = spawnSync(tandem, ['edit', file], { encoding: 'utf8', env: {} });
  assert.equal(status, 1);
  assert.match(stderr, /wiat.*\n.*secs/);
});

test('tandem edit saves what is being typed, survives a failed save and asks before closing', async (t) => {
  const folder = await newFolder(t);
  const file = join(folder, 'new.tree.json');
  const saved = async () => JSON.parse(await readFile(file, 'utf8'));
  const device = await DesktopDevice.open(['edit', file], folder);
  t.after(() => device.close());
  const person = new Person(device);

  await addNode(person, 'Wait');
  await person.sees({ modified: 'yes' });
  assert.equal(await device.title(), '• new.tree.json - Tandem');
  await mkdir(file);
  await person.click('Save');
  assert.match((await person.values()).failure, /new\.tree\.json: cannot write it: Is a directory/);
  await person.screenshot('edit-failed');
  await person.click('Cancel');
  await rm(file, { recursive: true });

  await person.click('##seconds');
  await person.press('Control+a');
  await person.type('7');
  await person.press('Control+s');
  await person.sees({ modified: 'no' });
  assert.equal(await device.title(), 'new.tree.json - Tandem');
  const first = await saved();
  assert.match(JSON.stringify(first), /"seconds":7/);

  await person.click('Play');
  await person.waitFor(({ values }) => Number(values.Moment) > 0, 'the game to run');
  await person.screenshot('edit-playing');
  await person.click('Stop');

  await addNode(person, 'Sequencer');
  await person.click('History##tab');
  await person.box('Panel History');
  await person.press('Control+q');
  await person.screenshot('edit-closing');
  await person.click('Cancel');
  await person.press('Control+q');
  await person.hover('Discard');
  await device.press('left');
  await device.release('left');
  assert.equal(await device.exited(), 0);
  assert.deepEqual(await saved(), first);
});
