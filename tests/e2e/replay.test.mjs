import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { test } from 'node:test';
import { isDeepStrictEqual, promisify } from 'node:util';

import { Lab } from './driver/lab.mjs';
import { tandem } from './driver/processes.mjs';
import { addNode, chat, consent, getReady, together } from './driver/steps.mjs';

const run = (...args) => promisify(execFile)(tandem, args);

/** Each node's title, summary and parent, from a client's canvas or, with a prefix, from one of the replay's. */
function treeIn({ values }, prefix = '') {
  const ofNodes = Object.entries(values).filter(([name]) => new RegExp(`^${prefix}(Title|Summary|Parent) n:`).test(name));
  return Object.fromEntries(ofNodes.map(([name, value]) => [name.slice(prefix.length), value]));
}

/** Where a box's middle is within another, from 0 to 1. */
const placeIn = ([left, top, width, height], box) => [(box[0] + box[2] / 2 - left) / width, (box[1] + box[3] / 2 - top) / height];

function assertNear(actual, expected, margin) {
  assert.ok(actual.every((value, index) => Math.abs(value - expected[index]) <= margin), `${actual} is not near ${expected}`);
}

async function along(researcher, lane, share) {
  const [x, y, width, height] = await researcher.box(lane);
  return { x: x + width * share, y: y + height / 2 };
}

async function fill(person, field, text) {
  await person.click(field);
  await person.press('Control+a');
  await person.type(text);
  await person.press('Enter');
}

test('a session of two real clients is logged, replayed and tagged', async (t) => {
  const lab = await Lab.openTrial(t, 'async', { features: ['chat', 'conflicts'] });
  const people = [];
  for (let seat = 1; seat <= 2; seat++) {
    people.push(await lab.participant());
    await consent(people.at(-1));
  }
  await together(people, getReady);
  const [first, second] = people;

  const acknowledged = [];
  const noteTrees = async () => acknowledged.push(await together(people, async (person) => treeIn(await person.look())));
  /** Makes one edit, and notes both trees once the server has acknowledged it. */
  async function edit(person, gesture) {
    const before = treeIn(await person.look());
    const result = await gesture();
    await person.waitFor((frame) => frame.values.unsaved === '0' && !isDeepStrictEqual(treeIn(frame), before), 'the edit');
    await noteTrees();
    return result;
  }

  await noteTrees();
  const sequencer = await edit(first, () => addNode(first, 'Sequencer'));
  const say = await edit(first, () => addNode(first, 'Say'));
  await edit(first, () => fill(first, '##text', 'Hello'));
  await edit(first, () => first.drag(`Top ${say}`, `Bottom ${sequencer}`));
  await chat(first, 'Take mine, 100%s.');
  const wait = await edit(second, () => addNode(second, 'Wait'));
  await second.click('Conflicts##tab');
  await second.waitFor(({ values }) => values['Conflict 1']);
  await edit(second, () => second.click('Sync'));
  await second.click(`Node ${wait}`);
  await edit(second, () => second.press('Delete'));
  await edit(second, () => second.press('Control+z'));
  await first.click('Search (Ctrl+F)');
  await first.type('say');
  await first.press('Escape');
  await first.click('Zoom out');
  await first.click(`Node ${sequencer}`);
  await first.hover(`Node ${say}`);
  const seen = placeIn(await first.box('Canvas'), await first.box(`Node ${say}`));
  await first.screenshot('replay-as-seen');

  const logged = async (kind) => (await (await lab.export())('events')).filter((row) => row.kind === kind).map((row) => JSON.parse(row.details));
  await chat(second, 'Done here.');

  await t.test('the log holds what only the window knows', async () => {
    const commands = await logged('command');
    assert.deepEqual(commands.map(({ name, by }) => `${name} by ${by}`), ['Delete by keys', 'Undo by keys', 'Search by button']);
    assert.ok((await logged('search')).some(({ place, text }) => place === 'canvas' && text === 'say'));
    assert.ok((await logged('panels')).some(({ names }) => names.includes('Conflicts')));
    assert.ok((await logged('conflicts_shown')).some(({ from, rows }) => from === 1 && rows.length > 0));
    assert.ok((await logged('attention')).some(({ hidden }) => hidden === false));
  });

  const researcher = await lab.researcher();
  await researcher.click('Row P1');
  await researcher.click('Replay');
  await researcher.sees({ screen: 'replay', Moment: '0' });

  await t.test('stepping by edit gives each client’s tree at every acknowledged step', async () => {
    for (const trees of acknowledged) {
      const frame = await researcher.look();
      assert.deepEqual([treeIn(frame, 'P1 '), treeIn(frame, 'P2 ')], trees);
      await researcher.press('Shift+ArrowRight');
    }
    const { Moment, Length } = await researcher.values();
    assert.equal(Moment, Length, 'there are no more edits');
  });

  await t.test('a canvas has its owner’s view, pointer and selection, beside the chat', async () => {
    await researcher.sees({ [`P1 selects ${sequencer}`]: 'yes', 'Chat 1': 'P1: Take mine, 100%s.' });
    const canvas = await researcher.box('Canvas of P1');
    const [x, y] = await researcher.box('Cursor of P1');
    assertNear(placeIn(canvas, await researcher.box(`P1 Node ${say}`)), seen, 0.01);
    assertNear(placeIn(canvas, [x, y, 0, 0]), seen, 0.01);
    await researcher.screenshot('replay-console');
  });

  await t.test('it seeks, plays to the end, and takes a tag on a span', async () => {
    const length = Number((await researcher.values()).Length);
    await researcher.click(await along(researcher, 'Timeline', 0.5));
    assertNear([(await researcher.values()).Moment / length], [0.5], 0.01);
    for (let presses = 0; presses < 5; presses++) await researcher.press('ArrowUp');
    await researcher.press('Space');
    await researcher.sees({ Speed: '32', Playing: 'no', Moment: `${length}` });

    await researcher.drag(await along(researcher, 'Tags lane', 0.25), await along(researcher, 'Tags lane', 0.75));
    await researcher.type('merging');
    await researcher.screenshot('replay-form');
    await fill(researcher, '##Note', 'Pulled before asking');
    await researcher.sees({ 'Tag 1': 'merging: Pulled before asking' });
    const [tag] = await (await lab.export())('tags');
    assert.equal(tag.code, 'merging');
    assertNear([tag.from_seconds, tag.to_seconds].map((seconds) => (seconds * 1000) / length), [0.25, 0.75], 0.01);
    await researcher.click('Back to the console');
    await researcher.sees({ screen: 'console' });
  });

  await t.test('tandem replay adds, edits and removes tags while the study is served', async () => {
    const analyst = await lab.desktop('replay', lab.study, '--team', 'T1');
    await analyst.sees({ screen: 'replay', 'Tag 1': 'merging: Pulled before asking', Simulated: undefined });
    for (const code of ['a slip', 'ending']) {
      await analyst.press('End');
      await analyst.press('t');
      await analyst.type(code);
      await analyst.press('Enter');
    }
    await analyst.sees({ Tags: '3' });
    const slip = Object.entries(await analyst.values()).find(([, value]) => value === 'a slip: ')[0];
    await analyst.click(`Edit or remove##${slip}`);
    await analyst.click('Remove');
    await analyst.click('Edit or remove##Tag 1');
    await fill(analyst, '##Code', 'pulling');
    await analyst.sees({ Tags: '2' });
    assert.deepEqual((await (await lab.export())('tags')).map(({ code }) => code), ['pulling', 'ending']);
    assert.equal((await logged('server_started')).length, 1);
  });
});

test('tandem replay opens any trial of a pilot, says that it is simulated, and names what it cannot open', async (t) => {
  const lab = await Lab.open(t);
  await assert.rejects(run('replay', lab.study, '--team', '1', '--pilot'), { code: 1, stderr: /no data yet/ });
  await run('pilot', lab.study, '--teams', '2');
  await assert.rejects(run('replay', lab.study, '--team', 'P1'), { code: 2, stderr: /"P1" is not a team/ });
  await assert.rejects(run('replay', lab.study, '--team', '1'), { code: 1, stderr: /No team has been formed/ });
  await assert.rejects(run('replay', lab.study, '--team', 'T9', '--pilot'), { code: 1, stderr: /no team T9. The last one is T2/ });

  const analyst = await lab.desktop('replay', lab.study, '--team', '2', '--pilot');
  await analyst.sees({ screen: 'replay', Simulated: 'yes' });
  await analyst.click('Choose a trial');
  await analyst.click('Trial 3');
  await analyst.press('End');
  await analyst.sees({ Event: 'The trial ended' });
  const values = await analyst.values();
  assert.match(values.Trial, /^Trial 3: /);
  assert.equal(Object.keys(values).filter((name) => name.startsWith('Nodes of ') && values[name] > 0).length, 2);
  await analyst.screenshot('replay-pilot');
});
