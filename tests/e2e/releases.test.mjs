// What each release stored must open, whole, in this one. tests/releases/keep.mjs made the archives.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { parse } from 'csv-parse/sync';

import { Lab } from './driver/lab.mjs';
import { tandem } from './driver/processes.mjs';
import { RawClient } from './driver/raw_client.mjs';
import { chatOf, say } from './driver/raw_team.mjs';

const run = (...args) => execFileSync(tandem, args, { stdio: 'pipe' });
const rowsOf = (file) => parse(readFileSync(file), { columns: true, bom: true });
const releases = readdirSync('tests/releases').filter((name) => name.endsWith('.tar.gz'));

function unpacked(t, release) {
  const folder = mkdtempSync(join(tmpdir(), 'tandem-'));
  t.after(() => rmSync(folder, { recursive: true }));
  execFileSync('tar', ['-xzf', join('tests/releases', release), '-C', folder]);
  return folder;
}

/** 0.1.0 gave each person's own time in the mode none. The team's, which replaces it, is in its trials.csv. */
function withTeamTimes(table) {
  const trials = rowsOf(join(dirname(table), 'trials.csv'));
  const corrected = (row) => Object.entries(row).map(([name, value]) => {
    const isTime = /^seconds(_when_correct)?(\.none)?$/.test(name) && value !== '';
    const inTrial = (trial) => trial.participant === row.participant && trial.condition === (row.condition ?? 'none');
    return [name, isTime ? trials.find(inTrial)?.team_seconds ?? value : value];
  });
  return rowsOf(table).map((row) => Object.fromEntries(corrected(row)));
}

/** A table may have gained columns. */
function assertHolds(now, then, release) {
  const before = release.startsWith('0.1.0') ? withTeamTimes(then) : rowsOf(then);
  const oldColumns = (row) => Object.fromEntries(Object.keys(before[0] ?? {}).map((name) => [name, row[name]]));
  assert.deepEqual(rowsOf(now).map(oldColumns), before, then);
}

test('this version has its archive', () => {
  assert.ok(releases.includes(`${String(run('--version')).match(/\d+\.\d+\.\d+/)[0]}.tar.gz`));
});

test('a plan that 0.1.0 fixed keeps its hash, and check names what has changed since', (t) => {
  const study = join(unpacked(t, '0.1.0.tar.gz'), 'running/study');
  const printedThen = /for a preregistration: f7abc9dd4829b56f24ca355819ee39fd32f55697abb116d0d8b96a5f1a07d70a/;
  assert.match(String(run('check', study)), printedThen);
  const file = join(study, 'study.json');
  writeFileSync(file, JSON.stringify({ ...JSON.parse(readFileSync(file)), recruitment: { target_teams: 9 } }));
  const changed = String(run('check', study));
  assert.match(changed, printedThen);
  assert.match(changed, /differ from the fixed plan in: sample\.\n/);
});

/** "The database header", in sqlite.org/fileformat.html. It is current once the file has been closed. */
const formatOf = (database) => readFileSync(database).readUInt32BE(60);
const tablesIn = (folder) => Object.fromEntries(['scores', 'trials', 'responses', 'chat'].map((name) => [name, rowsOf(join(folder, `${name}.csv`))]));

test('a database of 0.1.0 is only read until it is served, and then is upgraded once, beside a copy that erasure deletes', async (t) => {
  const lab = new Lab(join(unpacked(t, '0.1.0.tar.gz'), 'pilots/nccollab'));
  const [pilot, database, copy] = ['pilot.db', 'study.db', 'study.format-1.db'].map((name) => join(lab.study, 'data', name));
  const exported = (name, ...options) => {
    run('export', lab.study, '--out', join(lab.folder, name), ...options);
    return tablesIn(join(lab.folder, name));
  };
  const stored = readFileSync(pilot);
  const before = exported('before', '--pilot');
  run('report', lab.study, '--pilot', '--out', join(lab.folder, 'report'));
  assert.ok(readFileSync(pilot).equals(stored));
  assert.equal(formatOf(pilot), 1);

  writeFileSync(database, stored);
  const serve = async () => {
    await lab.startServer();
    await lab.stopServer('SIGINT');
    return lab.serverErrors;
  };
  assert.match(await serve(), /brought up to date.*study\.format-1\.db is a copy/);
  assert.deepEqual([formatOf(database), formatOf(copy)], [2, 1]);
  assert.deepEqual(exported('after'), before);
  const kept = readFileSync(copy);
  assert.doesNotMatch(await serve(), /brought up to date/);
  assert.ok(readFileSync(copy).equals(kept));

  for (const file of readdirSync(dirname(pilot)).filter((name) => name.startsWith('pilot'))) rmSync(join(dirname(pilot), file));
  writeFileSync(pilot, kept);
  assert.deepEqual(exported('copy', '--pilot'), before);
  run('withdraw', lab.study, 'P1', '--yes');
  assert.ok(!existsSync(copy));
});

for (const release of releases) {
  test(`the studies and databases of ${release} check, export as they did, and report`, (t) => {
    const pilots = join(unpacked(t, release), 'pilots');
    for (const name of readdirSync(pilots)) {
      const [study, then, now] = ['study', 'export', 'now'].map((part) => join(pilots, name, part));
      run('check', study);
      run('export', study, '--pilot', '--out', now);
      for (const table of readdirSync(then).filter((file) => file.endsWith('.csv'))) assertHolds(join(now, table), join(then, table), release);
      for (const tree of readdirSync(join(then, 'trees'))) {
        run('convert', join(then, 'trees', tree), join(now, tree));
        assert.equal(readFileSync(join(now, tree), 'utf8'), readFileSync(join(now, 'trees', tree), 'utf8'));
      }
      run('report', study, '--pilot', '--out', join(now, 'report'));
      assert.ok(existsSync(join(now, 'report/report.html')));
    }
  });

  test(`a team that ${release} left in the middle of a trial carries on`, async (t) => {
    const lab = new Lab(join(unpacked(t, release), 'running'));
    await lab.startServer();
    try {
      const tokens = JSON.parse(readFileSync(join(lab.folder, 'tokens.json')));
      const [first, second] = await Promise.all(tokens.map((token) => RawClient.arrive(lab.url, token)));
      first.writer = (await first.receives('welcome')).writer;
      await first.sees('work');
      const pulled = await second.receives('applied');
      assert.equal(pulled.transaction.writes.find(([, field]) => field === 'wait.seconds')[2], 7);
      say(first, 'After it');
      await second.receives('chat', ({ text }) => text === 'After it');
      assert.deepEqual(chatOf(second), ['(Simulated) Before the upgrade', 'After it']);
    } finally {
      await lab.stopServer('SIGKILL');
    }
  });
}
