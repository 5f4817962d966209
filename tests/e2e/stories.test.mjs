import assert from 'node:assert/strict';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { test } from 'node:test';

import { Lab } from './driver/lab.mjs';
import { consent, getReady, sayDone, together } from './driver/steps.mjs';

const start = 'p:0.0';
const features = ['checks', 'chat', 'cursors', 'locks', 'history'];

async function atWork(t, mode, options) {
  const lab = await Lab.openTrial(t, mode, { from: 'story-patterns', task: 'pirate', ...options });
  const people = [await lab.participant(), await lab.participant()];
  for (const person of people) await consent(person);
  await together(people, getReady);
  return { lab, people };
}

/** The ids after this word in the names of a frame's values. */
const idsAfter = (word, { values }) => Object.keys(values).filter((name) => name.startsWith(`${word} `)).map((name) => name.slice(word.length + 1));

/** Does something, and returns the ids of what it added. */
async function adding(person, word, action) {
  const before = idsAfter(word, await person.look());
  await action();
  return person.waitFor((frame) => {
    const added = idsAfter(word, frame).filter((id) => !before.includes(id));
    return added.length > 0 && added;
  }, `something new: ${word}`);
}

/** What both ways of editing share. */
class Author {
  constructor(person) {
    this.person = person;
  }

  async enter(field, text) {
    await this.person.click(field);
    await this.person.type(text);
    await this.person.press('Enter');
  }

  /** A new point or line has the keyboard. */
  async name(text) {
    await this.person.type(text);
    await this.person.press('Enter');
  }

  async step(parent, type, slots = {}) {
    const added = await adding(this.person, 'Type', () => this.add(parent, type));
    const { values } = await this.person.look();
    const id = added.find((one) => values[`Type ${one}`] === type);
    for (const [slot, filler] of Object.entries(slots)) {
      await (/^[a-z]:/.test(filler) ? this.fill(id, slot, filler) : this.enter(`##Slot ${id} ${slot}`, filler));
    }
    return { id, question: added.find((one) => values[`Type ${one}`] === 'question') };
  }

  /** Returns its question, Is Active. */
  async cause(point, type, slots) {
    await this.person.click(`Point ${point}`);
    return (await this.step(point, type, slots)).question;
  }
}

class Dragger extends Author {
  async carry(from, to) {
    await this.person.box(to);
    await this.person.drag(from, to);
  }

  add(parent, type) {
    return this.carry(`Library ${type}`, `Add to ${parent}`);
  }

  async fill(id, slot, filler) {
    if (filler.startsWith('e:')) return this.carry(`Source ${filler} label`, `Slot ${id} ${slot}`);
    // The list draws only the rows that are in view.
    for (let turn = -1; !(await this.person.look()).items[`Object ${filler}`]; ++turn) {
      await this.person.hover('Panel Objects');
      await this.person.device.wheel(turn < 0 ? -10 : 1);
    }
    return this.carry(`Object ${filler}`, `Slot ${id} ${slot}`);
  }

  async point(after, name) {
    const [left, top, width] = await this.person.box('Canvas');
    const [id] = await adding(this.person, 'Title', () => this.person.drag(`Dot ${after}`, { x: left + width - 12, y: top + 12 }));
    await this.name(name);
    return id;
  }
}

class Chooser extends Author {
  async add(parent, type) {
    await this.person.click(`Add to ${parent}`);
    if (!parent.startsWith('p:')) await this.person.click('Effects');
    await this.person.click(`Menu ${type}`);
  }

  async fill(id, slot, filler) {
    await this.person.click(`Slot ${id} ${slot}`);
    await this.person.click(`Choose ${filler}`);
  }
}

async function walkUntil(person, key, arrived) {
  await person.device.hold(key);
  await person.waitFor(({ values }) => arrived(values), `the end of a walk by ${key}`);
  await person.device.letGo(key);
}

test('two people drag the pirate story together, play it, and are graded', async (t) => {
  const { lab, people } = await atWork(t, 'live', { features });
  const [first, second] = people.map((person) => new Dragger(person));
  await first.person.screenshot('story-start');

  const parrot = await first.point(start, 'Parrot');
  const rum = await first.point(start, 'Rum');
  const kill = await first.point(start, 'Kill ##1 %s');
  const back = await first.point(parrot, 'Return');
  await first.person.drag(`Dot ${rum}`, `Point ${back}`);
  await first.enter('##Point needs', '2');
  await first.person.drag(`Dot ${back}`, `Point ${parrot}`);
  await first.person.sees({ notice: 'That would make a cycle: Parrot comes before Return.', Arcs: '5' });
  await second.person.sees({ [`Title ${kill}`]: 'Kill ##1 %s' });

  await second.person.click('Dialogue##tab');
  const greeting = idsAfter('Words', await second.person.look()).find((id) => id.startsWith('d:'));
  await second.person.click(`Bubble ${greeting}`);
  const [promise] = await adding(second.person, 'Words', () => second.person.click('Add a reply'));
  await second.name('Aye, I will fetch them.');
  const [thanks] = await adding(second.person, 'Words', () => second.person.click('Add an opening line'));
  await second.name('Thank you!');
  await second.fill(thanks, 'only_while', back);
  await second.person.click('Move up');
  await second.person.screenshot('story-dialogue');

  let yes = await second.cause(start, 'line_reached', { line: promise });
  const { id: lock } = await second.step(yes, 'set_lock');
  await second.step(yes, 'journal', { text: 'An errand for the captain.' });
  await second.step(yes, 'succeed');
  await second.person.box(`Slot ${lock} object`);
  await second.person.hover('Panel Objects');
  await second.person.device.wheel(-10);
  await second.person.device.move(await second.person.point('Object h:quarters_door'));
  await second.person.device.press('left');
  await second.person.look();
  await second.person.device.move(await second.person.point(`Slot ${lock} object`));
  const dragging = await second.person.waitFor((frame) => frame.values['In hand'] === 'Cabin door' && frame);
  assert.deepEqual(idsAfter('Takes Slot', dragging), [`${lock} object`]);
  await second.person.screenshot('story-dragging');
  await second.person.device.release('left');

  yes = await first.cause(parrot, 'picked_up', { item: 'h:parrot' });
  await first.step(yes, 'journal', { text: 'I caught the parrot.' });
  await first.step(yes, 'succeed');
  await first.step(await first.cause(rum, 'picked_up', { item: 'h:rum' }), 'succeed');
  yes = await second.cause(back, 'line_reached', { line: thanks });
  await second.step(yes, 'pay', { amount: '50' });
  await second.step(yes, 'fail', { point: kill });
  await second.step(yes, 'succeed');
  yes = await first.cause(kill, 'killed', { person: 'h:captain' });
  for (const point of [parrot, rum, back, kill]) await first.step(yes, 'fail', { point });
  const { id: has } = await first.step(yes, 'carries', { person: 'h:player', item: 'h:parrot' });
  const { id: question } = await first.step(yes, 'question', { answer: has });
  const { id: vanish } = await first.step(question, 'set_shown', { object: 'h:parrot' });
  await first.person.click(`Slot ${vanish} state`);
  await first.person.click('vanish##option');
  await first.person.click('Checks##tab');
  await first.person.sees({ Checks: '9 of 9 pass' });
  await first.person.screenshot('story-built');
  await first.person.click('##check too_early');
  await first.person.sees({ 'Game state': 'Passed.', Belongings: '50 gold, Parrot, Rum' });

  const player = second.person;
  await player.click('Play');
  await player.sees({ Game: 'running', Active: 'Start' });
  await player.click('Speed');
  await player.click('0.25×');
  await player.click('Arena');
  await walkUntil(player, 'ArrowRight', ({ Chance }) => Chance === 'E: Talk to Captain Silver');
  await player.press('e');
  await player.waitFor(({ items }) => items['Reply 2']);
  await player.screenshot('story-talking');
  await player.click('Reply 2');
  await player.sees({ Active: 'Parrot, Rum, Kill ##1 %s', Journal: 'An errand for the captain.' });
  await player.screenshot('story-playing');

  await together(people, sayDone);
  await together(people, (person) => person.sees({ screen: 'end' }));
  await lab.stopServer('SIGTERM');
  const scores = await (await lab.export())('scores');
  assert.deepEqual(scores.map((row) => [row.correctness, row.tree_size]), [['1', '5'], ['1', '5']]);
  const [saved] = (await readdir(join(lab.folder, 'export'), { recursive: true })).filter((name) => name.endsWith('.story.json'));
  assert.match(await readFile(join(lab.folder, 'export', saved), 'utf8'), /Aye, I will fetch them/);
  const researcher = await lab.desktop('replay', lab.study, '--team', 'T1');
  await researcher.press('End');
  await researcher.sees({ 'Nodes of P1': '5' });
  await researcher.screenshot('story-replay');
});

test('with menus nothing can be dragged, and a quest is built in a copy each', async (t) => {
  const { people } = await atWork(t, 'async', { task: 'gate', features: ['menus', 'checks', 'preview', 'conflicts', 'differences', 'history'] });
  const [first, second] = people.map((person) => new Chooser(person));
  let yes = await first.cause(start, 'picked_up');
  const slot = Object.keys((await first.person.look()).items).find((name) => /^Slot .* item$/.test(name));
  await first.person.click('Objects##tab');
  await first.person.drag('Object h:key', slot);
  assert.equal((await first.person.values())[slot], 'item');
  assert.equal((await first.person.look()).items['Panel Library'], undefined);
  await first.person.click(slot);
  const { items } = await first.person.waitFor((frame) => frame.items['Choose h:key'] && frame);
  assert.deepEqual(Object.keys(items).filter((name) => name.startsWith('Choose ')), ['Choose h:key']);
  await first.person.screenshot('story-menus');
  await first.person.click('Choose h:key');
  await first.step(yes, 'set_lock', { object: 'h:gate' });
  await first.step(yes, 'succeed');

  await second.person.click(`Point ${start}`);
  await second.person.click('##Leads to');
  const [garden] = await adding(second.person, 'Title', () => second.person.click('A new point##option'));
  await second.name('Garden');
  yes = await second.cause(garden, 'entered', { area: 'h:garden' });
  await second.step(yes, 'pay');

  await first.person.click('Preview##tab');
  await first.person.click('Differences');
  await first.person.sees({ [`Difference ${garden}`]: 'Added' });
  await first.person.click('Conflicts##tab');
  await first.person.screenshot('story-async');
  await first.person.click('Sync');
  await first.person.click('Checks##tab');
  await first.person.sees({ Checks: '2 of 2 pass' });
});
