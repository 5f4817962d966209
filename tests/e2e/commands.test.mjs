import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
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

test('without the desktop window, join says so', (t) => {
  const [folder] = workplace(t);
  const alone = join(folder, 'tandem');
  copyFileSync(tandem, alone);
  const { status, stderr } = spawnSync(alone, ['join', 'http://127.0.0.1:8080/'], { encoding: 'utf8' });
  assert.equal(status, 1);
  assert.match(stderr, /tandem join needs the desktop window.*built without it/);
});

test('init fills a folder that has only an empty data/, as where a volume is mounted', (t) => {
  const [folder, run] = workplace(t);
  mkdirSync(join(folder, 'fresh/data'), { recursive: true });
  assert.equal(run('init', 'fresh').status, 0);
  mkdirSync(join(folder, 'used/data'), { recursive: true });
  writeFileSync(join(folder, 'used/data/study.db'), 'collected');
  assert.match(run('init', 'used').stderr, /not an empty folder/);
});

test('translate writes a catalogue that gettext accepts, and keeps what was filled in', (t) => {
  const [cwd, run] = workplace(t);
  const file = join(cwd, 'study/translations/pt-BR.po');
  run('init', 'study');
  assert.match(run('translate', 'study', 'pt_br').stdout, /pt-BR.po: 0 of [\d,]+ messages are translated/);
  writeFileSync(file, readFileSync(file, 'utf8').replace('msgid "Continue"\nmsgstr ""', 'msgid "Continue"\nmsgstr "Avançar"'));
  assert.match(run('translate', 'study', 'pt-BR').stdout, /: 1 of /);
  const compiled = spawnSync('msgfmt', ['--statistics', '--output-file=-', file], { encoding: 'utf8' });
  assert.match(compiled.stderr, /^1 translated message, \d+ untranslated/);
  assert.equal(run('translate', 'study', 'Portuguese').status, 2);
});

test('wording takes items as Windows saves them, and check then stops warning of them', (t) => {
  const [cwd, run] = workplace(t);
  const lines = (count) => `\ufeff${Array.from({ length: count }, (_, index) => `${index + 1}. Statement nº ${index + 1}\r\n`).join('')}`;
  const warns = () => /sus.json has stand-in wording/.test(run('check', 'study').output.join(''));
  run('init', 'study');
  const study = JSON.parse(readFileSync(join(cwd, 'study/study.json'), 'utf8'));
  study.steps.splice(1, 0, { type: 'questionnaire', questionnaire: 'sus' });
  writeFileSync(join(cwd, 'study/study.json'), JSON.stringify(study));
  writeFileSync(join(cwd, 'items.txt'), lines(9));
  assert.match(run('wording', 'study', 'sus', 'items.txt').stderr, /items.txt: It has 9 lines, and the questionnaire has 10 items/);
  assert.ok(warns());
  writeFileSync(join(cwd, 'items.txt'), lines(10), 'utf16le');
  assert.match(run('wording', 'study', 'sus', 'items.txt').stdout, /sus_2 \(reversed\)\n {2}was .*\n {2}now {2}Statement nº 2\n/);
  assert.ok(!warns());
});
