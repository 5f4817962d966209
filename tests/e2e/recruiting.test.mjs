import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { Lab } from './driver/lab.mjs';
import { tandem } from './driver/processes.mjs';
import { RawClient } from './driver/raw_client.mjs';
import { researcherDoes } from './driver/raw_console.mjs';

const run = (...args) => spawnSync(tandem, args, { encoding: 'utf8' });
const codeOf = (study, ending) => run('check', study).stdout.match(new RegExp(`^${ending} +(\\w{8})$`, 'm'))[1];

/** Someone who has consented, and is in the lobby of a study of one trial. */
async function waiting(lab) {
  const person = await RawClient.arrive(lab.url, 'a'.repeat(32));
  person.send({ kind: 'consent' });
  person.writer = (await person.receives('welcome')).writer;
  await person.sees('lobby');
  return person;
}

test('each copy of a study has its own codes, which check prints before it is served and no export holds', async (t) => {
  const lab = await Lab.openTrial(t, 'sync');
  const copy = join(lab.folder, 'copy');
  run('init', copy);
  const drawn = codeOf(copy, 'finished');
  assert.notEqual(drawn, codeOf(lab.study, 'finished'));
  assert.equal(statSync(join(copy, 'data/codes.secret')).mode & 0o077, 0);

  const person = await waiting(lab);
  person.submit({ kind: 'stop_waiting' });
  const { code } = (await person.sees('end')).content;
  assert.equal(code, codeOf(lab.study, 'no_partner'));
  await researcherDoes(lab, { kind: 'book', label: 'Monday' });
  await researcherDoes(lab, { kind: 'reissue_booking', booking: 1 });
  const events = JSON.stringify(await (await lab.export())('events'));
  assert.match(events, /rebooked/);
  assert.doesNotMatch(events, new RegExp(`${code}|token_hash`));

  await lab.stopServer('SIGTERM');
  lab.study = copy;
  await lab.startServer();
  assert.equal(codeOf(copy, 'finished'), drawn);
});

test('the console warns of the example consent, and its report points to no file that it lacks', async (t) => {
  const lab = await Lab.openTrial(t, 'sync');
  const researcher = await RawClient.connect(lab.url);
  researcher.send({ kind: 'console_hello', protocol: 1, secret: lab.consoleUrl.match(/[0-9a-f]{32,}/)[0] });
  assert.match((await researcher.receives('overview')).warnings.join('\n'), /consent\.md is still the bundled example/);

  await waiting(lab);
  const page = await (await fetch(`${lab.consoleUrl}/report.html`)).text();
  assert.match(page, /Its SHA-256 is/);
  assert.doesNotMatch(page, /beside this report|plan\.json|results\.json|scores\.csv|reproduce\.R|href="figures/);
});

test('a bonus is on one list, which the command and the console can both show again', async (t) => {
  const lab = await Lab.openTrial(t, 'sync', { study: { waiting: { lobby_minutes: 0.02, bonus_per_hour: 100 } } });
  await (await waiting(lab)).sees('end');
  const first = run('bonuses', lab.study);
  assert.match(first.stdout, /^P1,\d+\.\d\d\n$/);
  const second = run('bonuses', lab.study);
  assert.deepEqual([second.status, second.stdout], [0, '']);
  assert.match(second.stderr, /--list 1/);
  assert.equal(run('bonuses', lab.study, '--list', '1').stdout, first.stdout);
  assert.match(run('bonuses', lab.study, '--list', '2').stderr, /no list 2/);
  const table = await (await fetch(`${lab.consoleUrl}/bonuses.csv`)).text();
  assert.equal(table, `list,study_id,participant,id,amount\r\n1,,P1,${first.stdout.trim()}\r\n`);
});
