import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { Lab } from './driver/lab.mjs';
import { tandem } from './driver/processes.mjs';
import { consent, getReady, nodesTitled, sayDone } from './driver/steps.mjs';

const solution = (task) => JSON.parse(readFileSync(`studies/nccollab/tasks/${task}/solution.tree.json`, 'utf8'));

/** One person, at work on a task from this tree. */
async function alone(t, task, start, features) {
  const study = {
    team_size: 1,
    conditions: [{ id: 'none', mode: 'none', features }],
    orders: [{ id: 'A', conditions: ['none'] }],
    tasks: [task],
    steps: [{ type: 'consent', page: 'consent' }, { type: 'pairing' }, { type: 'trials', steps: [{ type: 'task' }] }, { type: 'end', page: 'debrief' }],
    plan: undefined,
    pilot: undefined,
  };
  const lab = await Lab.open(t, { study, files: { [`tasks/${task}/start.tree.json`]: start } });
  const person = await lab.participant();
  await consent(person);
  await getReady(person);
  return { lab, person };
}

async function holdUntil(person, key, condition) {
  await person.device.hold(key);
  await person.waitFor(condition);
  await person.device.letGo(key);
}

const player = ({ values }) => values.Player.split(',').map(Number);

test('the player is steered by keyboard, the tree reacts, and an edit replays the same moment', async (t) => {
  const start = solution('slime');
  start.variables.health = 20;
  const { person } = await alone(t, 'slime', start, ['liveness', 'checks']);
  const first = await person.look();
  const chase = nodesTitled(first, 'Seek').find((id) => first.values[`Summary ${id}`] === 'To player');

  await person.click('Play');
  await person.sees({ Game: 'running' });
  await holdUntil(person, 'd', (frame) => player(frame)[0] > 22);
  await holdUntil(person, 'ArrowUp', (frame) => player(frame)[1] < 5);
  assert.equal(nodesTitled(await person.look(), 'Seek').length, 4, 'the keys reach the game and not the canvas');
  await person.waitFor(({ values }) => values[`Status ${nodesTitled(first, 'Wait')[0]}`] === 'running', 'an attack');
  await person.click('Blackboard##tab');
  await person.click('Arena');
  await holdUntil(person, 'Space', ({ values }) => Number(values['Live health']) < 20);
  await person.click('Pause');
  const paused = (await person.sees({ Game: 'paused' }), await person.values());
  await person.click('Fit to view (0 or Home)');
  await person.screenshot('game-paused');

  await person.click(`Node ${chase}`);
  const handle = await person.point('Drag##speed');
  await person.drag(handle, { x: handle.x - 20, y: handle.y });
  await person.waitFor(({ values }) => values.Trace !== paused.Trace, 'another run');
  await person.sees({ Moment: paused.Moment, Player: paused.Player });
  await person.screenshot('game-liveness');
  await person.click('Undo (Ctrl+Z)');
  await person.sees({ Trace: paused.Trace });
  await person.click('##Timeline');
  await person.waitFor(({ values }) => Number(values.Moment) < Number(paused.Moment), 'an earlier moment');
});

test('the panels that Play hid come back in a next task that has no game', async (t) => {
  const conditions = [{ id: 'with', mode: 'none', features: ['game'] }, { id: 'without', mode: 'none', features: [] }];
  const study = { conditions, orders: [{ id: 'A', conditions: ['with', 'without'] }], tasks: ['warm_up', 'slime'] };
  const person = await (await Lab.openTrial(t, 'none', { teamSize: 1, study })).participant();
  await consent(person);
  await getReady(person);
  await person.click('Play');
  await person.waitFor(({ items }) => items.Arena && !items['Panel Brief']);
  await sayDone(person);
  await getReady(person);
  await person.waitFor(({ items }) => items['Panel Brief'] && items['Panel Palette'] && !items.Play);
});

test('a check that is watched in the browser runs exactly as it does natively', async (t) => {
  const start = solution('turtleshell');
  start.root.children[1].children[1].children[0].seconds = 2; // It then wanders, at random, when it should attack.
  const { lab, person } = await alone(t, 'turtleshell', start, ['checks']);
  const task = join(lab.study, 'tasks/turtleshell');
  const graded = JSON.parse(execFileSync(tandem, ['grade', task, join(task, 'start.tree.json'), '--json', '--traces']));
  const native = graded.checks.find(({ id }) => id === 'attacks');

  await person.click('Checks##tab');
  await person.sees({ Checks: `${graded.passed} of ${graded.total} pass` });
  await person.click('##check attacks');
  await person.sees({ Game: 'paused', 'Game state': native.reason, Trace: native.trace });
  await person.screenshot('game-check');
});
