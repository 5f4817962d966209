import assert from 'node:assert/strict';
import { test } from 'node:test';

import { Lab } from './driver/lab.mjs';
import { consent, getReady, nodesTitled, together } from './driver/steps.mjs';

/** Drops a wire from a parent on empty canvas, types there, and takes the row of that name. Returns the new node. */
async function addUnder(person, parent, across, typed, row, title = typed) {
  const before = nodesTitled(await person.look(), title);
  const dot = await person.point(`Bottom ${parent}`);
  await person.drag(dot, { x: dot.x + across, y: dot.y + 40 });
  await person.type(typed);
  await person.click(`Add ${row}##picker`);
  return person.waitFor((frame) => nodesTitled(frame, title).find((id) => !before.includes(id)), `a new ${title}`);
}

test('a designer plans with stubs while a programmer implements them from the board', async (t) => {
  const features = ['checks', 'chat', 'cursors', 'board'];
  const lab = await Lab.openTrial(t, 'live', { from: 'designer-programmer', task: 'watchman', features });
  const people = [await lab.participant(), await lab.participant()];
  const [designer, programmer] = people;
  for (const person of people) await consent(person);
  await designer.box('I am ready');
  await designer.screenshot('roles-ready');
  await together(people, getReady);
  await designer.sees({ Role: 'Designer' });
  await programmer.sees({ Role: 'Programmer' });

  const root = await addUnder(designer, 't:main', 0, 'Selector', 'Selector');
  const sense = await addUnder(designer, root, -130, 'hears alarm', 'New sense hears_alarm', 'hears_alarm');
  await designer.click('Fit to view (0 or Home)');
  const round = await addUnder(designer, root, 150, 'walk_round', 'New action walk_round');
  const hurry = await addUnder(designer, sense, 0, 'hurry_home', 'New action hurry_home');
  await designer.click('##purpose');
  await designer.type('Goes home');
  await designer.press('Enter');
  await designer.click('Fit to view (0 or Home)');
  await designer.sees({ [`Locked ${hurry}`]: 'yes', [`Stub ${sense}`]: 'yes', 'Feature 1': 'hears_alarm', 'Feature 2': 'walk_round' });
  await designer.click('Sooner##2');
  await programmer.sees({ 'Feature 1': 'walk_round', 'Column of hears_alarm': 'To do' });
  await designer.screenshot('roles-designer');

  await programmer.click('Fit to view (0 or Home)');
  await programmer.click(`Node ${round}`);
  await programmer.press('Delete');
  await programmer.sees({ notice: 'In this task, you may not change the trees.' });

  await programmer.click('Card hears_alarm');
  await programmer.click('Implement');
  await designer.sees({ 'Column of hears_alarm': 'In progress', [`Locked ${hurry}`]: 'yes' });
  await addUnder(programmer, 't:hears_alarm', 0, 'Condition', 'Condition');
  await designer.sees({ [`Locked ${hurry}`]: undefined, [`Stub ${sense}`]: undefined });
  await programmer.drag('Card hears_alarm', 'Done 2');
  await designer.sees({ 'Column of hears_alarm': 'Done' });

  await programmer.click('Card walk_round');
  await programmer.click('Implement');
  const seek = await addUnder(programmer, 't:walk_round', 0, 'Seek', 'Seek');
  await programmer.click('##target');
  await programmer.click('post_1##option');
  await programmer.click('Stubs##tab');
  await programmer.screenshot('roles-programmer');

  await designer.click('Play');
  await designer.click('Fit to view (0 or Home)');
  await designer.sees({ [`Status ${round}`]: 'success', [`Status ${seek}`]: 'success' });
  await designer.screenshot('roles-play');

  const trials = await (await lab.export())('trials');
  assert.deepEqual(trials.map((row) => row.role), ['designer', 'programmer']);
});

test('the nccollab study shows none of scenes, stubs or roles', async (t) => {
  const lab = await Lab.openTrial(t, 'sync', { features: ['game', 'chat', 'preview', 'conflicts', 'differences', 'history'] });
  const people = [await lab.participant(), await lab.participant()];
  for (const person of people) await consent(person);
  await together(people, getReady);
  await people[0].click('##Search the palette');
  await people[0].type('stub');
  const { items, values } = await people[0].look();
  assert.ok(items['Palette##tab']);
  assert.deepEqual(Object.keys(items).filter((name) => /stub|^Board|Library|Hierarchy|Notes|incoming/i.test(name)), []);
  assert.equal(values.Role, '');
});
