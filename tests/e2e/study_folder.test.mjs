import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync, lstatSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { test } from 'node:test';

import { parse } from 'csv-parse/sync';

import { tandem } from './driver/processes.mjs';

const run = (...args) => spawnSync(tandem, args, { encoding: 'utf8' });

function newStudy(t, ...options) {
  const folder = mkdtempSync(join(tmpdir(), 'tandem-'));
  t.after(() => rmSync(folder, { recursive: true }));
  assert.equal(run('init', folder, ...options).status, 0);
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

test('check notes a consent page that is still the bundled example, until it is changed', (t) => {
  const study = newStudy(t);
  assert.match(run('check', study).stdout, /consent\.md is still the bundled example/);
  edit(join(study, 'pages/consent.md'), '90 minutes', '20 minutes');
  const { stdout } = run('check', study);
  assert.doesNotMatch(stdout, /consent\.md/);
  assert.match(stdout, /debrief\.md is still the bundled example/);
});

test('check notes a model that is still the bundled name, and says what a wrong path is', (t) => {
  const study = newStudy(t, '--from', 'co-writing');
  assert.match(run('check', study).stdout, /the model is still "your-model"/);
  edit(join(study, 'study.json'), 'your-model', 'another');
  assert.doesNotMatch(run('check', study).stdout, /the model is still/);
  assert.match(run('check', join(study, 'study.json')).stderr, /this is a file\. Name the folder/);
  assert.match(run('check', join(study, 'nowhere')).stderr, /there is no such folder/);
  assert.match(run('check', join(study, 'pages')).stderr, /there is no study\.json here/);
});

test('check prints the orders, and notes the confound once the order of the tasks is fixed', (t) => {
  const study = newStudy(t);
  const { stdout } = run('check', study);
  assert.match(stdout, /csi\.json has stand-in wording/);
  assert.doesNotMatch(stdout, /confounded/);
  const tasks = '["slime", "turtleshell", "beholder"]';
  edit(join(study, 'study.json'), `{"counterbalanced": ${tasks}}`, tasks);
  const fixed = run('check', study);
  assert.equal(fixed.status, 0);
  assert.match(fixed.stdout, /^A +sync \(slime\) +async \(turtleshell\) +none \(beholder\)$/m);
  assert.match(fixed.stdout, /task and position are confounded/);
});

test('sync-vs-live is copied as real files, is counterbalanced, and goes from pilot to report', (t) => {
  const study = newStudy(t, '--from', 'sync-vs-live');
  assert.ok(lstatSync(join(study, 'tasks/slime')).isDirectory());
  assert.ok(lstatSync(join(study, 'questionnaires/csi.json')).isFile());
  const trials = run('check', study).stdout.match(/(sync|live) \(\w+\) +(sync|live) \(\w+\)/g);
  assert.deepEqual(trials.map((order) => order.replace(/ +/g, ' ')).sort(), [
    'live (slime) sync (turtleshell)',
    'live (turtleshell) sync (slime)',
    'sync (slime) live (turtleshell)',
    'sync (turtleshell) live (slime)',
  ]);
  const out = join(study, 'report');
  assert.equal(run('pilot', study, '--teams', '4').status, 0);
  assert.equal(run('report', study, '--out', out, '--pilot').status, 0);
  const { simulated, analyses } = JSON.parse(readFileSync(join(out, 'results.json')));
  assert.equal(simulated, true);
  for (const measure of ['csi', 'seconds', 'awareness']) {
    assert.ok(analyses.some((analysis) => analysis.measure === measure && analysis.results.length > 0), measure);
  }
});

for (const name of ['level-design', 'designer-programmer']) {
  test(`${name} goes from pilot to report, and every simulated team meets the brief`, (t) => {
    const study = newStudy(t, '--from', name);
    const out = join(study, 'report');
    assert.equal(run('pilot', study, '--teams', '4').status, 0);
    assert.equal(run('report', study, '--out', out, '--pilot').status, 0);
    const { analyses } = JSON.parse(readFileSync(join(out, 'results.json')));
    assert.ok(analyses.some((analysis) => analysis.measure === 'csi' && analysis.results.length > 0));
    const scores = parse(readFileSync(join(out, 'tables/scores.csv')), { columns: true, bom: true });
    assert.deepEqual(scores.map((row) => [row.outcome, row.correctness]), Array(16).fill(['completed', '1']));
    const cells = new Set(scores.map((row) => [row.role, row.condition, row.position, row.task].join()));
    assert.equal(cells.size, name === 'level-design' ? 8 : 16);
    const told = name === 'level-design' ? /Final scenes? of team T1 in trial 1/ : /the Designer could change the trees, /;
    assert.match(readFileSync(join(out, 'report.html'), 'utf8'), told);
  });
}

test('check refuses a scene task that would open as a tree', (t) => {
  const study = newStudy(t, '--from', 'level-design');
  writeFileSync(join(study, 'tasks/courtyard/start.tree.json'), '{"format": 1}');
  assert.match(run('check', study).stderr, /courtyard\/start.tree.json: The solution is a scene, but this has none/);
});

test('check refuses roles and features that cannot build a task', (t) => {
  const study = newStudy(t, '--from', 'designer-programmer');
  edit(join(study, 'study.json'), '"implementations", ', '');
  edit(join(study, 'study.json'), '"history", "stubs"]', '"history"]');
  const { stderr } = run('check', study);
  assert.match(stderr, /The solution of scout needs stubs, which "stubs" does not offer/);
  assert.match(stderr, /In "board", no role may change what the solution of watchman needs. Add "implementations"/);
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

test('grade prints each check with its reason, and refuses a tree that it cannot read', (t) => {
  const task = join(newStudy(t), 'tasks/slime');
  const grade = (tree) => JSON.parse(run('grade', task, join(task, tree), '--json').stdout);
  assert.equal(grade('solution.tree.json').passed, 6);
  const { passed, total, checks } = grade('start.tree.json');
  assert.deepEqual([passed, total], [0, 6]);
  assert.deepEqual(checks[0], { id: 'patrols', passed: false, reason: 'Slime had not reached post_1 by 20.0 s.' });
  assert.equal(run('grade', task, join(task, 'brief.md')).status, 1);
});

test('grade lists the near misses that pass, and needs work that passes to make them from', (t) => {
  const task = join(newStudy(t), 'tasks/warm_up');
  assert.match(run('grade', task, '--near-misses').stdout, /Seek \(To post_1\), at root.children\[0\]\n[^]*speed from 3 to 1.5/);
  const { tried, passing } = JSON.parse(run('grade', task, '--near-misses', '--json').stdout);
  assert.ok(tried > passing.length);
  assert.ok(passing.some(({ place, change }) => place === 'root.children[0]' && change === 'speed from 3 to 6'));
  assert.match(run('grade', task, join(task, 'start.tree.json'), '--near-misses').stderr, /It fails the check "walks"/);
  assert.equal(run('grade', task).status, 2);
});
