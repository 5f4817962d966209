import assert from 'node:assert/strict';
import { test } from 'node:test';

import { Lab } from './driver/lab.mjs';
import { consent, getReady, nodesTitled, sayDone, together } from './driver/steps.mjs';

const features = ['checks', 'chat', 'notes', 'cursors', 'locks', 'pausing', 'history'];

async function atWork(t, mode, options) {
  const lab = await Lab.openTrial(t, mode, { from: 'level-design', task: 'courtyard', ...options });
  const people = [await lab.participant(), await lab.participant()];
  for (const person of people) await consent(person);
  await together(people, getReady);
  return { lab, people };
}

/** Where a spot of the 20 by 14 m ground is on the screen. */
async function spot(person, x, y) {
  const [left, top, width, height] = await person.box('Ground');
  return { x: left + (x / 20) * width, y: top + (y / 14) * height };
}

async function place(person, prefab, x, y) {
  const before = nodesTitled(await person.look(), prefab);
  await person.drag(`Place ${prefab}`, await spot(person, x, y));
  return person.waitFor((frame) => nodesTitled(frame, prefab).find((id) => !before.includes(id)), `a new ${prefab}`);
}

async function enter(person, field, text) {
  await person.click(field);
  await person.type(text);
  await person.press('Enter');
}

test('two people build a level that meets the brief, play it, and are graded', async (t) => {
  const { lab, people } = await atWork(t, 'live', { features });
  const [first, second] = people;

  const wall = await place(first, 'Wall', 6, 9);
  await first.drag('Drag to turn', await spot(first, 9, 9));
  await second.sees({ [`Pose ${wall}`]: '6 9 90 1 1' });
  await first.drag('Drag to size', await spot(first, 5.75, 14));
  await second.sees({ [`Pose ${wall}`]: '6 10.5 90 1.75 1' });
  await enter(first, '##size x', '10');
  await enter(first, '##position y', '9');
  await first.press('Control+d');
  const copy = await first.waitFor((frame) => nodesTitled(frame, 'Wall').find((id) => id !== wall));

  await first.device.move(await spot(first, 7, 10));
  await first.device.press('left');
  await first.look();
  await first.device.move(await spot(first, 14, 5));
  await second.sees({ [`Partner drags ${copy}`]: '14 5', [`Pose ${copy}`]: '7 10 90 2.5 1' });
  await second.screenshot('scene-partner-drags');
  await first.device.release('left');
  await second.sees({ [`Pose ${copy}`]: '14 5 90 2.5 1', [`Partner drags ${copy}`]: undefined });

  const guard = await place(second, 'Guard', 10, 12);
  const waypoint = await place(second, 'Waypoint', 10, 2);
  await first.sees({ [`Parent ${waypoint}`]: guard });
  await place(second, 'Guard', 7.5, 13);
  await enter(second, '##rotation', '180');
  const coins = [await place(first, 'Coin', 2, 2), await place(first, 'Coin', 12.5, 1.5), await place(first, 'Coin', 18, 12)];

  await first.drag(await spot(first, 0.5, 0.5), await spot(first, 3.5, 3.5));
  await first.press('Control+g');
  const group = await second.waitFor(({ values }) => values[`Parent ${coins[0]}`]);
  await first.box(`Row ${coins[0]}`); // Scrolls both rows into view.
  await first.drag(`Row ${coins[2]}`, `Row ${group}`);
  await second.sees({ [`Parent ${coins[2]}`]: group });

  await second.click(`Object ${guard}`);
  await enter(second, '##New note', 'Is 100% of the gap %s watched?');
  await first.sees({ [`Notes ${guard}`]: '1' });
  await second.click('Lock, so that only you can change it##object');
  await first.sees({ [`Lock ${guard}`]: 'Partner' });
  await first.drag(`Object ${guard}`, await spot(first, 11, 11));
  await first.sees({ [`Pose ${guard}`]: '10 12 0 1 1', notice: 'Partner has locked Guard. Ask them to unlock it.' });
  await first.screenshot('scene-locked');

  await first.click('Checks##tab');
  await first.sees({ Checks: '8 of 8 pass' });
  await first.screenshot('scene-built');
  await first.click('##check unseen');
  await first.waitFor(({ values }) => values['Game state']?.startsWith('The exit can be reached unseen in'));
  await first.screenshot('scene-check');

  await second.click('Play');
  await second.sees({ Game: 'running' });
  await second.device.hold('ArrowUp'); // A held letter repeats, and on a busy machine no frame would settle.
  await second.waitFor(({ values }) => Number(values.Player.split(',')[1]) < 9);
  await second.device.letGo('ArrowUp');
  await second.screenshot('scene-play');

  await together(people, sayDone);
  await together(people, (person) => person.sees({ screen: 'end' }));
  await lab.stopServer('SIGTERM');
  const scores = await (await lab.export())('scores');
  assert.deepEqual(scores.map((row) => [row.correctness, row.tree_size]), [['1', '11'], ['1', '11']]);

  const researcher = await lab.desktop('replay', lab.study, '--team', 'T1');
  await researcher.press('End');
  await researcher.sees({ 'Nodes of P1': '11' });
  await researcher.screenshot('scene-replay');
});

test('an author pauses incoming changes, works on, and lets them in', async (t) => {
  const { lab, people: [first, second] } = await atWork(t, 'live', { features });
  await first.click('Pause incoming');
  const crate = await place(second, 'Crate', 5, 5);
  const coin = await place(first, 'Coin', 12, 9);
  await second.sees({ [`Title ${coin}`]: 'Coin' });
  await first.sees({ Paused: 'Incoming changes are paused. Waiting: 1', [`Title ${crate}`]: undefined });
  await first.screenshot('scene-paused');
  await first.click('Let them in');
  await first.sees({ [`Title ${crate}`]: 'Crate' });
  await first.click(`Object ${crate}`);
  await first.press('Delete');
  await second.sees({ [`Title ${crate}`]: undefined });

  const researcher = await lab.desktop('replay', lab.study, '--team', 'T1');
  await researcher.sees({ 'Nodes of P1': '2' });
  for (let edit = 0; edit < 2; ++edit) await researcher.press('Shift+ArrowRight');
  await researcher.sees({ 'Nodes of P1': '3', 'Nodes of P2': '4' });
  await researcher.screenshot('scene-replay-paused');
});

test('the Command key adds to a selection of objects, on the ground and in the Hierarchy', async (t) => {
  const { people: [first] } = await atWork(t, 'live', { features });
  const crates = [await place(first, 'Crate', 5, 5), await place(first, 'Crate', 9, 5), await place(first, 'Crate', 13, 5)];
  await first.device.hold('Meta');
  await first.click(`Object ${crates[0]}`);
  await first.click(`Row ${crates[1]}`);
  await first.device.letGo('Meta');
  await first.press('Delete');
  await first.waitFor((frame) => nodesTitled(frame, 'Crate').length === 0, 'all three crates to go');
});

test('someone who may only write notes is told so on dragging an object, and sees their notes without scrolling', async (t) => {
  const roles = [{ id: 'builder', label: 'Builder', may_change: ['scene'] }, { id: 'critic', label: 'Critic', may_change: ['notes'] }];
  const { people: [builder, critic] } = await atWork(t, 'live', { features, study: { roles } });
  await critic.sees({ Role: 'Critic' });
  const wall = await place(builder, 'Wall', 6, 9);
  await critic.drag(`Object ${wall}`, await spot(critic, 11, 5));
  await critic.sees({ notice: 'In this task, you may not change the scene.', [`Pose ${wall}`]: '6 9 0 1 1' });

  for (const note of ['Too short', 'And too thin']) await enter(critic, '##New note', note);
  const { items } = await critic.waitFor((frame) => frame.values[`Notes ${wall}`] === '2' && frame);
  const ticks = Object.keys(items).filter((name) => name.startsWith('##resolved'));
  assert.equal(ticks.length, 2);
  for (const name of [...ticks, '##New note', 'Delete (Del)##object']) {
    const { box: [, top, , height], clip: [, fromTop, , room] } = items[name];
    assert.ok(top >= fromTop && top + height <= fromTop + room, `${name} is in view`);
  }
  await critic.screenshot('scene-critic');
});

test('with a copy each, objects arrive on Sync and a move is a conflict', async (t) => {
  const { people: [first, second] } = await atWork(t, 'async', { features: ['preview', 'conflicts', 'differences', 'history', 'notes'] });
  const crate = await place(first, 'Crate', 5, 5);
  await second.click('Sync');
  await second.sees({ [`Pose ${crate}`]: '5 5 0 1 1' });
  await first.drag(`Object ${crate}`, await spot(first, 9, 7));
  const guard = await place(first, 'Guard', 14, 9);
  await second.click('Differences');
  await second.click('Conflicts##tab');
  await second.sees({ [`Difference ${crate}`]: 'Modified', [`Difference ${guard}`]: 'Added' });
  await second.screenshot('scene-async');
});
