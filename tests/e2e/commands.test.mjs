import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';

import { tandem } from './driver/processes.mjs';

/** An empty folder, and a function that runs tandem in it. */
function workplace(t) {
  const cwd = realpathSync(mkdtempSync(join(tmpdir(), 'tandem-commands-')));
  t.after(() => rmSync(cwd, { recursive: true }));
  return [cwd, (...args) => spawnSync(tandem, args, { cwd, encoding: 'utf8', timeout: 300_000 })];
}

test('a wrong call exits with 2 and points to the help', (t) => {
  const [, run] = workplace(t);
  for (const args of [[], ['sever'], ['serve'], ['serve', 'x', '--port', '70000'], ['pilot', 'x', '--seed', '-1']]) {
    const { status, stdout, stderr } = run(...args);
    assert.deepEqual({ args, status, stdout }, { args, status: 2, stdout: '' });
    assert.match(stderr, /--help/);
  }
});

test('refused input exits with 1, is named, and leaves nothing behind', (t) => {
  const [folder, run] = workplace(t);
  for (const args of [['serve'], ['check'], ['pilot'], ['export', '--out', 'out'], ['report', '--out', 'out']]) {
    const { status, stdout, stderr } = run(...args, 'absent');
    assert.deepEqual({ args, status, stdout }, { args, status: 1, stdout: '' });
    assert.match(stderr, /absent/);
  }
  assert.deepEqual(readdirSync(folder), []);
});

test('the demo prints the path of its report, and can be run again without touching collected data', (t) => {
  const [folder, run] = workplace(t);
  const report = join(folder, 'tandem-demo/report/report.html');
  assert.equal(run('demo').stdout, `${report}\n`);
  const collected = join(folder, 'tandem-demo/data/study.db');
  writeFileSync(collected, 'collected');
  rmSync(report);
  assert.equal(run('demo').status, 0);
  assert.match(readFileSync(report, 'utf8'), /simulated/i);
  assert.equal(readFileSync(collected, 'utf8'), 'collected');
});

test('without the desktop window, the commands that need it say so', (t) => {
  const [folder] = workplace(t);
  const alone = join(folder, 'tandem');
  copyFileSync(tandem, alone);
  for (const args of [['join', 'http://127.0.0.1:8080/'], ['edit', 'a.tree.json'], ['replay', 'study', '--team', '1']]) {
    const { status, stderr } = spawnSync(alone, args, { encoding: 'utf8' });
    assert.equal(status, 1);
    assert.match(stderr, new RegExp(`tandem ${args[0]} needs the desktop window.*built without it`));
  }
});
