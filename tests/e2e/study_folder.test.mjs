import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { test } from 'node:test';

import { tandem } from './driver/processes.mjs';

const run = (...args) => spawnSync(tandem, args, { encoding: 'utf8' });

function newStudy(t) {
  const folder = mkdtempSync(join(tmpdir(), 'tandem-'));
  t.after(() => rmSync(folder, { recursive: true }));
  assert.equal(run('init', folder).status, 0);
  return folder;
}

function edit(file, before, after) {
  writeFileSync(file, readFileSync(file, 'utf8').replace(before, after));
}

test('init makes a study whose schema links work, and never writes over one', (t) => {
  const study = newStudy(t);
  for (const name of ['study.json', 'questionnaires/csi.json', 'tasks/slime/task.json']) {
    const file = join(study, name);
    assert.ok(existsSync(join(dirname(file), JSON.parse(readFileSync(file)).$schema)), name);
  }
  writeFileSync(join(study, 'study.json'), 'mine');
  assert.equal(run('init', study).status, 1);
  assert.equal(readFileSync(join(study, 'study.json'), 'utf8'), 'mine');
});

test('check prints the orders, and its note on tasks goes once they are counterbalanced', (t) => {
  const study = newStudy(t);
  const { stdout } = run('check', study);
  assert.match(stdout, /^A +sync \(slime\) +async \(turtleshell\) +none \(beholder\)$/m);
  assert.match(stdout, /csi\.json has stand-in wording/);
  assert.match(stdout, /task and position are confounded/);
  edit(join(study, 'study.json'), '["slime", "turtleshell", "beholder"]', '"counterbalanced"');
  const balanced = run('check', study);
  assert.equal(balanced.status, 0);
  assert.doesNotMatch(balanced.stdout, /confounded/);
});

test('export needs only the database, and takes simulated data only when asked', (t) => {
  const study = newStudy(t);
  const out = join(study, 'tables');
  assert.equal(run('pilot', study, '--teams', '1').status, 0);
  rmSync(join(study, 'study.json'));
  assert.equal(run('export', study, '--out', out).status, 1);
  assert.equal(run('export', study, '--out', out, '--pilot').status, 0);
  assert.equal(readFileSync(join(out, 'scores.csv'), 'utf8').match(/,true\r\n/g).length, 6);
});
