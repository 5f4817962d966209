import assert from 'node:assert/strict';
import { test } from 'node:test';

import { Lab, onDesktop } from './driver/lab.mjs';
import { addNode, consent, getReady, nodesTitled, together } from './driver/steps.mjs';

async function atWork(t, mode, options) {
  const lab = await Lab.openTrial(t, mode, options);
  const people = [];
  while (people.length < options.teamSize) people.push(await lab.participant());
  await together(people, consent);
  await together(people, getReady);
  return people;
}

/** A point of the canvas, by its shares of the width and the height. */
async function spot(person, across, down) {
  const [x, y, width, height] = await person.box('Canvas');
  return { x: Math.round(x + across * width), y: Math.round(y + down * height) };
}

const plus = ({ x, y }, right, down) => ({ x: x + right, y: y + down });
const view = async (person) => (await person.values()).View.split(' ').map(Number);
const gone = (person, id) => person.waitFor(({ values }) => !values[`Title ${id}`], `${id} to go`);

/** Edges are rounded to whole pixels. */
async function liesAt(person, item, wanted) {
  const { x, y } = await person.point(item);
  assert.ok(Math.abs(x - wanted.x) <= 1 && Math.abs(y - wanted.y) <= 1, `${item} is at ${x}, ${y}, not ${wanted.x}, ${wanted.y}`);
}

/** Returns the id of the node with this title that `act` adds. */
async function added(person, title, act) {
  const before = nodesTitled(await person.look(), title);
  await act();
  return person.waitFor((frame) => nodesTitled(frame, title).find((id) => !before.includes(id)), `a new ${title}`);
}

async function enter(person, text) {
  await person.type(text);
  await person.press('Enter');
}

function addUnder(person, parent, title, at) {
  return added(person, title, async () => {
    await person.drag(`Bottom ${parent}`, at);
    await enter(person, title);
  });
}

async function choose(person, node, command) {
  await person.click(`Node ${node}`, { button: 'right' });
  await person.click(`${command}##command`);
}

async function wireMiddle(person, parent, child) {
  const [from, to] = [await person.point(`Bottom ${parent}`), await person.point(`Top ${child}`)];
  return { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
}

test('one person uses every tool of the canvas', async (t) => {
  const [me] = await atWork(t, 'none', { teamSize: 1 });
  const root = await addUnder(me, 't:main', 'Sequencer', await spot(me, 0.5, 0.25));
  const wait = await addUnder(me, root, 'Wait', await spot(me, 0.25, 0.6));
  const say = await addUnder(me, root, 'Say', await spot(me, 0.75, 0.6));
  const empty = await spot(me, 0.17, 0.08);
  const step = (name, body) => t.test(name, async () => {
    await body();
    await me.screenshot(`canvas ${name}`);
  });
  const undo = async (times = 1) => {
    for (let done = 0; done < times; done++) await me.press('Control+z');
  };

  await step('typing adds a node at the pointer, and so do Space and Tab', async () => {
    for (const key of [null, 'Space', 'Tab']) {
      await me.hover(empty);
      const node = await added(me, 'Wander', async () => {
        if (key) await me.press(key);
        await enter(me, 'wand');
      });
      await liesAt(me, `Top ${node}`, empty);
      await undo();
    }
  });

  await step('the palette finds a node by its name', async () => {
    await me.click('##Search the palette');
    await me.type('cool');
    await me.screenshot('canvas palette');
    assert.equal((await me.look()).items['Add Sequencer##palette'], undefined);
    await added(me, 'Cooldown', () => me.press('Enter'));
    await undo();
  });

  await step('a node dropped on a wire is inserted', async () => {
    await me.hover(empty);
    const loose = await added(me, 'Invert', () => enter(me, 'invert'));
    await me.drag(`Node ${loose}`, await wireMiddle(me, root, wait));
    await me.sees({ [`Parent ${loose}`]: root, [`Parent ${wait}`]: loose });
    const fresh = await added(me, 'Repeat', async () => me.drag('Add Repeat##palette', await wireMiddle(me, root, say)));
    await me.sees({ [`Parent ${fresh}`]: root, [`Parent ${say}`]: fresh });
    await me.screenshot('canvas inserted');
    await undo(3);
  });

  await step('cut, copy, paste and duplicate', async () => {
    await me.click(`Node ${say}`);
    await me.press('Control+c');
    await me.hover(empty);
    const pasted = await added(me, 'Say', () => me.press('Control+v'));
    await liesAt(me, `Top ${pasted}`, empty);
    await added(me, 'Say', () => me.press('Control+d'));
    await me.click(`Node ${wait}`);
    await me.press('Control+x');
    await gone(me, wait);
    await added(me, 'Wait', () => me.press('Control+v'));
    await undo(4);
    await me.device.paste('{"format": 1, "root": {"type": "flee"}}');
    await me.waitFor((frame) => nodesTitled(frame, 'Flee').length === 1);
    await undo();
  });

  await step('the menu and the inspector change a type', async () => {
    await choose(me, root, 'Change type…');
    await enter(me, 'parallel');
    await me.sees({ [`Title ${root}`]: 'Parallel', [`Parent ${say}`]: root });
    await me.click('##type');
    await me.click('Add Selector##type');
    await me.sees({ [`Title ${root}`]: 'Selector' });
    await undo(2);
  });

  await step('a subtree is disabled', async () => {
    await choose(me, root, 'Disable');
    await me.sees({ [`State ${root}`]: 'disabled', [`State ${say}`]: 'skipped' });
    await me.screenshot('canvas disabled');
    await me.press('Control+e');
    await me.sees({ [`State ${say}`]: '' });
  });

  await step('a collapsed subtree moves as one', async () => {
    const before = await me.point(`Node ${say}`);
    await choose(me, root, 'Collapse');
    await me.sees({ [`State ${root}`]: 'hides 2', [`Title ${say}`]: undefined });
    await me.screenshot('canvas collapsed');
    await me.drag(`Node ${root}`, plus(await me.point(`Node ${root}`), 30, 20));
    await me.click(await me.point(`Bottom ${root}`));
    await liesAt(me, `Node ${say}`, plus(before, 30, 20));
    await undo();
  });

  await step('arrows nudge and F2 renames', async () => {
    await me.click(`Node ${wait}`);
    const before = await me.point(`Node ${wait}`);
    await me.press('ArrowRight');
    await liesAt(me, `Node ${wait}`, plus(before, 8, 0));
    await me.press('F2');
    await enter(me, 'Rest');
    await me.sees({ [`Title ${wait}`]: 'Rest' });
    await undo(2);
  });

  await step('a group is named, moved with its nodes, resized and deleted', async () => {
    await me.click(`Node ${wait}`);
    const group = await added(me, 'Group', () => me.press('Control+g'));
    await me.press('F2');
    await enter(me, 'Resting');
    await me.sees({ [`Title ${group}`]: 'Resting' });
    const before = await me.point(`Node ${wait}`);
    await me.drag(`Group ${group}`, plus(await me.point(`Group ${group}`), 0, -20));
    await liesAt(me, `Node ${wait}`, plus(before, 0, -20));
    const corner = await me.point(`Corner ${group}`);
    await me.drag(corner, plus(corner, 40, 30));
    await liesAt(me, `Corner ${group}`, plus(corner, 40, 30));
    await me.screenshot('canvas group');
    await me.press('Delete');
    await me.sees({ [`Title ${group}`]: undefined, [`Title ${wait}`]: 'Wait' });
  });

  await step('search goes to each match, in comments too', async () => {
    await me.click(`Node ${say}`);
    await me.click('##comment');
    await enter(me, 'Greets whoever has had to wait for a long time');
    await me.click(`Node ${root}`);
    await me.press('Control+k');
    await me.press('Control+f');
    await me.type('WAIT');
    await me.sees({ Matches: '1 of 2', [`Title ${wait}`]: 'Wait' });
    await me.box('##seconds');
    await me.press('Enter');
    await me.sees({ Matches: '2 of 2' });
    await me.screenshot('canvas search');
    assert.equal((await me.look()).items['##seconds'], undefined);
    await me.press('Enter');
    await me.sees({ Matches: '1 of 2' });
    await me.press('Escape');
    await me.sees({ Matches: undefined });
  });

  await step('the wheel zooms, and Space or a sideways scroll pans', async () => {
    const [x, y, zoom] = await view(me);
    await me.hover(empty);
    await me.device.hold('Space');
    await me.drag(empty, plus(empty, 50, 0));
    await me.device.letGo('Space');
    assert.deepEqual(await view(me), [x - 50, y, zoom]);
    assert.equal((await me.look()).items['##Find a node'], undefined);
    await me.device.wheel(1);
    await me.waitFor(({ values }) => values.View.endsWith(' 0.89'));
    const [left] = await view(me);
    await me.device.scrollRight();
    await me.waitFor(({ values }) => Number.parseInt(values.View, 10) > left && values.View.endsWith(' 0.89'));
  });

  await step('tidying lines the children up under their parent', async () => {
    await me.click('Tidy everything (Ctrl+L)');
    const [top, first, second] = [await me.point(`Node ${root}`), await me.point(`Node ${wait}`), await me.point(`Node ${say}`)];
    assert.equal(first.y, second.y);
    assert.equal(first.x + second.x, 2 * top.x);
  });

  await step('the minimap and the problem list lead back to the nodes', async () => {
    await me.hover(empty);
    const lonely = await added(me, 'Wander', () => enter(me, 'wander'));
    for (let copies = 0; copies < 4; copies++) await me.press('Control+d');
    await me.type('0');
    assert.equal((await me.look()).items.Minimap, undefined);
    const from = await spot(me, 0.95, 0.5);
    const panAway = async () => {
      await me.drag(from, plus(from, -500, 0), { button: 'middle' });
      assert.equal((await me.look()).items[`Node ${lonely}`], undefined);
    };
    await panAway();
    await me.screenshot('canvas minimap');
    await me.click('Minimap');
    await me.box(`Node ${lonely}`);
    await panAway();
    await me.click('Problems##tab');
    await me.click('##Problem 1');
    await me.box(`Node ${lonely}`);
  });

  await step('the sheet lists the shortcuts', async () => {
    for (const open of [() => me.press('F1'), () => me.type('?'), () => me.click('Shortcuts (F1 or ?)')]) {
      await open();
      await me.sees({ 'Shortcut Duplicate': 'Ctrl+D' });
      await me.screenshot('canvas sheet');
      await me.press('Escape');
      await me.sees({ 'Shortcut Duplicate': undefined });
    }
  });
});

test('two fingers pan and a pinch zooms', { skip: onDesktop && 'X11 cannot fake a trackpad' }, async (t) => {
  const [me] = await atWork(t, 'none', { teamSize: 1 });
  const middle = await spot(me, 0.5, 0.5);
  await me.hover(middle);
  const [x, y] = await view(me);
  await me.device.page.mouse.wheel(12, 30);
  await me.sees({ View: `${x + 12} ${y + 30} 1.00` });
  const session = await me.device.page.context().newCDPSession(me.device.page);
  await session.send('Input.dispatchMouseEvent', { type: 'mouseWheel', ...middle, deltaX: 0, deltaY: -20, modifiers: 2 });
  await me.waitFor(({ values }) => values.View.endsWith(' 1.22'));
});

test('a node that arrives covers nothing, and leaves the view and the keyboard alone', async (t) => {
  const [me, partner] = await atWork(t, 'sync', { teamSize: 2, features: ['locks', 'cursors'] });
  const mine = await addNode(me, 'Wait');
  await me.click('##name');
  await me.type('Half a ');
  const [looking, place] = [await view(me), await me.box(`Node ${mine}`)];

  const theirs = await addNode(partner, 'Say');
  await me.sees({ [`Title ${theirs}`]: 'Say' });
  await enter(me, 'name');
  await me.sees({ [`Title ${mine}`]: 'Half a name' });
  assert.deepEqual([await view(me), await me.box(`Node ${mine}`)], [looking, place]);
  const [x, y, width, height] = await me.box(`Node ${theirs}`);
  assert.ok(Math.abs(x - place[0]) >= width || Math.abs(y - place[1]) >= height);

  await choose(me, mine, 'Lock');
  await choose(me, mine, 'Unlock');
});
