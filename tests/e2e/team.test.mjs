import assert from 'node:assert/strict';
import { test } from 'node:test';

import { Lab } from './driver/lab.mjs';
import { addNode, consent, getReady, nodesTitled, sayDone, together } from './driver/steps.mjs';

const features = ['chat', 'preview', 'conflicts', 'differences', 'history', 'alternatives', 'cursors', 'locks'];
const [root, say, wait] = ['n:0.1', 'n:0.2', 'n:0.3'];
const start = {
  format: 1,
  variables: { pause: 2 },
  root: { type: 'sequencer', children: [{ type: 'say', text: 'Hello' }, { type: 'wait', seconds: '$pause' }] },
};

/** Three people, by seat, at work on the same starting tree. */
async function teamOfThree(t) {
  const trial = { type: 'trials', steps: [{ type: 'task' }] };
  const study = {
    team_size: 3,
    conditions: [{ id: 'async', mode: 'async', features }, { id: 'live', mode: 'live', features }],
    orders: [{ id: 'A', conditions: ['async', 'live'] }],
    tasks: ['warm_up', 'slime'],
    steps: [{ type: 'consent', page: 'consent' }, { type: 'pairing' }, trial, { type: 'end', page: 'debrief' }],
    plan: undefined,
    pilot: undefined,
  };
  const lab = await Lab.open(t, { study, files: { 'tasks/warm_up/start.tree.json': start, 'tasks/slime/start.tree.json': start } });
  const people = [];
  for (let seat = 1; seat <= 3; seat++) {
    people.push(await lab.participant());
    await consent(people.at(-1));
  }
  await together(people, getReady);
  return people;
}

async function fill(person, field, text) {
  await person.click(field);
  await person.press('Control+a');
  await person.type(text);
  await person.press('Enter');
}

const rowOf = (person, words) =>
  person.waitFor(({ values }) => Object.keys(values).find((name) => /^Conflict \d/.test(name) && values[name].includes(words)), words);
const lacks = (person, name) => person.waitFor(({ items, values }) => !(name in items) && !(name in values), `no ${name}`);

test('a team of three uses every collaborative panel', async (t) => {
  const people = await teamOfThree(t);
  const [first, second, third] = people;
  let added;

  await t.test('the update icon says who added what, and what Sync brings is marked', async () => {
    await first.sees({ Update: '' });
    added = await addNode(second, 'Wander');
    await first.sees({ Update: 'Partner 2 added Wander.' });
    await first.click('Sync');
    await first.click('From Partner 2');
    await first.sees({ [`Arrived ${added}`]: 'yes', Update: '' });
    await first.screenshot('team-arrived');
  });

  await t.test('the preview shows the chosen partner, fitted until it is panned', async () => {
    await first.sees({ Preview: 'Partner 2 · Warm-up · Main tree', 'Preview nodes': '4', 'Preview fitted': 'yes' });
    const before = await first.box(`Node ${root}`);
    const middle = await first.point('Preview canvas');
    await first.drag(middle, { x: middle.x + 40, y: middle.y });
    await first.sees({ 'Preview fitted': 'no' });
    assert.deepEqual(await first.box(`Node ${root}`), before);
    await first.click('Previewed tree');
    await first.click('Partner 3##preview 3');
    await first.sees({ Preview: 'Partner 3 · Warm-up · Main tree', 'Preview nodes': '3', 'Preview fitted': 'yes' });
  });

  await t.test('differences from two partners are marked at once', async () => {
    await second.click(`Node ${say}`);
    await fill(second, '##text', 'Goodbye');
    const ghost = await addNode(third, 'Seek');
    await third.click(`Node ${wait}`);
    await third.press('Delete');
    await first.click('Differences');
    await first.click('Partner 2##compare 2');
    await first.click('Partner 3##compare 3');
    await first.press('Escape');
    await first.sees({ [`Difference ${say}`]: 'Modified', [`Difference ${wait}`]: 'Deleted', [`Difference ${added}`]: 'Not Added' });
    await first.click('Legend Added');
    await first.sees({ [`Difference ${ghost}`]: 'Added', [`Title ${ghost}`]: undefined });
    await first.screenshot('team-ghost');
    await first.click('Fit to view (0 or Home)');
    await first.click('Conflicts##tab');
    await first.hover(`Mark ${say}`);
    await first.screenshot('team-differences');
    await first.click('Hide the differences');
    await lacks(first, `Difference ${say}`);
  });

  await t.test('conflicts are pinged, deleted and performed', async () => {
    await first.sees({ 'Conflict count': '4' });
    await first.click(await rowOf(first, 'Modified, Partner 2: Say'), { button: 'right' });
    await first.click('Ping##row');
    await first.sees({ 'Last ping': say });
    await first.screenshot('team-ping');
    await first.click(await rowOf(first, 'Not Added'));
    await first.click('Delete##conflicts');
    await first.sees({ 'Conflict count': '3' });
    await first.click('Select all##conflicts');
    await first.click('Perform');
    await first.waitFor((frame) => nodesTitled(frame, 'Seek').length === 1 && frame.values[`Summary ${say}`].includes('Goodbye'));
    await lacks(first, `Title ${wait}`);
  });

  await t.test('history shows, comments on and restores a version', async () => {
    await first.click('History##tab');
    await first.click('Version 1');
    await first.sees({ 'Version 1': 'From a partner: added Wander', Past: 'Version 1 of 3, read-only', [`Title ${wait}`]: 'Wait' });
    await fill(first, '##Version comment', '100%s fine ## before');
    await first.sees({ 'Comment on 1': '100%s fine ## before' });
    await first.hover(`Hierarchy ${wait}`);
    await first.sees({ Highlighted: wait });
    await first.screenshot('team-history');
    await first.click('Back to the present');
    await lacks(first, `Title ${wait}`);
    await first.click('Version 1');
    await first.click('Restore');
    await first.click('Restore anyway');
    await first.sees({ 'Version 4': 'Restored an earlier version', [`Title ${wait}`]: 'Wait', Past: undefined });
  });

  await t.test('an alternative is forked, renamed, previewed and pulled from', async () => {
    await second.click('Alternatives##tab');
    await fill(second, '##Fork name', 'Bold');
    await second.sees({ Tree: 'Bold', Alternative: 'Bold is an alternative, and is not handed in.' });
    const only = await addNode(second, 'Selector');
    await second.click('Rename##4');
    await second.type('Bolder');
    await second.press('Enter');
    await second.sees({ Tree: 'Bolder' });
    await second.screenshot('team-alternatives');
    await second.click('Open##2');
    await lacks(second, `Title ${only}`);

    await third.click('Alternatives##tab');
    await third.click('Preview##4');
    await third.sees({ Preview: 'Partner 2 · Warm-up · Bolder' });
    await third.click('Pull##4');
    await third.sees({ [`Title ${only}`]: 'Selector' });
  });

  await t.test('both sides are told while an error holds a tree back', async () => {
    await second.click('Blackboard##tab');
    await second.click('Change its type, or delete it##pause');
    await second.click('Delete##variable');
    await first.sees({ 'Partner held back': 'Partner 2 has an error, so you see their work as it was before that.' });
    await second.click('Show the error');
    await first.sees({ 'Partner 2 selects': wait });
    await second.screenshot('team-held-back');
    await second.click('Undo (Ctrl+Z)');
    await together([first, second], (person) => person.sees({ 'Held back': undefined, 'Partner held back': undefined }));
  });

  await t.test("in one shared tree, a partner's cursor, field and lock are shown", async () => {
    await together(people, sayDone);
    await together(people, getReady);
    await second.click(`Node ${say}`, { button: 'right' });
    await second.click('Lock##command');
    await second.click('##text');
    await third.hover(`Node ${root}`);
    await first.sees({ [`Lock ${say}`]: 'Partner 2', 'Partner 2 edits': say });
    const [x, y, width, height] = await first.box(`Node ${root}`);
    await first.waitFor(({ items }) => {
      const [left, top] = items['Cursor of Partner 3']?.box ?? [];
      return left > x && left < x + width && top > y && top < y + height;
    });
    await first.screenshot('team-live');
  });
});
