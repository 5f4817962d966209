import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { parse } from 'csv-parse/sync';

import { Lab } from './driver/lab.mjs';
import { tandem } from './driver/processes.mjs';
import { RawClient } from './driver/raw_client.mjs';
import { say, teamAtWork } from './driver/raw_team.mjs';

const run = (args, input = '') => spawnSync(tandem, args, { encoding: 'utf8', input });

/** A served study in which one person has written to the researcher. */
async function withLetter(t, text) {
  const lab = await Lab.openTrial(t, 'sync');
  const client = await RawClient.enrol(lab.url);
  client.send({ kind: 'submission', origin: { writer: client.writer, number: 1 }, step: 1, request: { kind: 'write_to_researcher', text } });
  await client.receives('acknowledged');
  return lab;
}

test('withdraw asks first, waits for the server to stop, and lists the backups', async (t) => {
  const lab = await withLetter(t, 'a wombat');
  const backup = join(lab.folder, 'backup.db');
  const holders = () => spawnSync('grep', ['-rl', 'wombat', lab.folder], { encoding: 'utf8' }).stdout;
  assert.equal(run(['backup', lab.study, '--out', backup]).status, 0);
  assert.equal(run(['withdraw', lab.study, 'P1', '--yes']).status, 1);
  await lab.killServer();

  const unconfirmed = run(['withdraw', lab.study, 'P1'], 'yes\n');
  assert.equal(unconfirmed.status, 1);
  assert.match(unconfirmed.stderr, /Nothing was erased/);
  assert.match(holders(), /study\.db/);
  assert.equal(run(['withdraw', lab.study, 'P1'], 'P1\n').stdout, `Erased P1.\nBackup, not changed: ${backup}\n`);
  assert.equal(holders(), `${backup}\n`);
  const [person] = await (await lab.export())('participants');
  assert.deepEqual([person.status, person.erased], ['withdrew', 'true']);
});

test('someone who was erased stays so when an earlier backup is restored', async (t) => {
  const lab = await withLetter(t, 'a wombat');
  const backup = join(lab.folder, 'backup.db');
  assert.equal(run(['backup', lab.study, '--out', backup]).status, 0);
  await lab.killServer();
  assert.equal(run(['withdraw', lab.study, 'P1', '--yes']).status, 0);

  rmSync(join(lab.study, 'data'), { recursive: true });
  cpSync(backup, join(lab.study, 'data/study.db'));
  const [person] = await (await lab.export())('participants');
  assert.deepEqual([person.status, person.erased], ['withdrew', 'true']);
  assert.equal(spawnSync('grep', ['-rl', 'wombat', lab.folder], { encoding: 'utf8' }).stdout, `${backup}\n`);
});

test('the workbook gives the analysis that the CSV table gives', async (t) => {
  const lab = await Lab.open(t);
  const out = join(lab.folder, 'tables');
  assert.equal(run(['pilot', lab.study, '--teams', '2']).status, 0);
  assert.equal(run(['export', lab.study, '--pilot', '--out', out]).status, 0);
  const analyze = (file, ...options) => run(['analyze', join(out, file), ...options, '--test', 't', '--json']).stdout;
  const long = ['--id', 'participant', '--dv', 'active_seconds', '--within', 'condition'];
  assert.match(analyze('scores.csv', ...long), /paired_t/);
  assert.equal(analyze('tables.xlsx', '--sheet', 'scores', ...long), analyze('scores.csv', ...long));
  const [tree] = readdirSync(join(out, 'trees'));
  const [{ task }] = parse(readFileSync(join(out, 'trials.csv')), { columns: true, bom: true });
  const { passed, total } = JSON.parse(run(['grade', join(lab.study, 'tasks', task), join(out, 'trees', tree), '--json']).stdout);
  assert.equal(passed, total);
});

test('withdraw lists a partner’s message that may quote the person, and erases it only when asked', async (t) => {
  const lab = await Lab.openTrial(t, 'sync');
  const [first, second] = await teamAtWork(lab.url);
  say(first, 'I live in Tarbert');
  await second.receives('chat');
  say(second, 'Tarbert?\u001b[2J');
  await first.receives('chat', ({ text }) => text.startsWith('Tarbert?'));
  await lab.killServer();
  const chat = async () => (await (await lab.export())('chat')).map((row) => row.text);

  const [, number] = run(['withdraw', lab.study, 'P1', '--yes']).stdout.match(/^ {2}(\d+) {2}P2 chat: "Tarbert\?\\x1b\[2J"$/m);
  assert.deepEqual(await chat(), ['Tarbert?\u001b[2J']);
  assert.equal(run(['withdraw', lab.study, 'P1', '--yes', '--quotes', 'all']).status, 2);
  assert.equal(run(['withdraw', lab.study, 'P1', '--yes', '--quotes', number]).status, 0);
  assert.deepEqual(await chat(), ['erased']);
});

test('exports and reports are closed to other users, and the workbook is XML whatever was typed', async (t) => {
  const lab = await withLetter(t, 'a\uffff b\ufffe c\u0000 d\u0008');
  for (const command of ['export', 'report']) {
    const out = join(lab.folder, `${command}ed`);
    assert.equal(run([command, lab.study, '--out', out]).status, 0);
    const open = ['.', ...readdirSync(out, { recursive: true })].filter((name) => statSync(join(out, name)).mode & 0o077);
    assert.deepEqual(open, []);
  }
  const parseEveryPart = 'import sys, zipfile, xml.dom.minidom as m; z = zipfile.ZipFile(sys.argv[1]); [m.parse(z.open(n)) for n in z.namelist()]';
  const parsed = spawnSync('python3', ['-c', parseEveryPart, join(lab.folder, 'exported', 'tables.xlsx')], { encoding: 'utf8' });
  assert.deepEqual([parsed.stderr, parsed.status], ['', 0]);
});

test('an export that cannot be finished leaves nothing', async (t) => {
  const lab = await withLetter(t, 'x'.repeat(9000));
  const out = join(lab.folder, 'exports', 'tables');
  const limited = spawnSync('bash', ['-c', 'trap "" XFSZ; ulimit -f 8; "$@"', '-', tandem, 'export', lab.study, '--out', out], { encoding: 'utf8' });
  assert.equal(limited.status, 1);
  assert.match(limited.stderr, /full disk/);
  assert.deepEqual([existsSync(out), readdirSync(join(lab.folder, 'exports'))], [false, []]);
});
