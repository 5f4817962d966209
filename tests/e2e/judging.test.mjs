import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { test } from 'node:test';
import { promisify } from 'node:util';

import { audit } from './driver/accessible.mjs';
import { Lab } from './driver/lab.mjs';
import { tandem } from './driver/processes.mjs';
import { researcherDoes } from './driver/raw_console.mjs';
import { say, teamAtWork } from './driver/raw_team.mjs';
import { addNode, consent, getReady, leave, sayDone, together } from './driver/steps.mjs';

const conditions = [{ id: 'apart', label: 'Apart', mode: 'async', features: [] }, { id: 'jointly', label: 'Jointly', mode: 'live', features: [] }];
const study = {
  conditions,
  orders: [{ id: 'A', conditions: ['apart', 'jointly'] }],
  tasks: ['slime', 'beholder'],
  steps: [{ type: 'consent', page: 'consent' }, { type: 'pairing' }, { type: 'trials', steps: [{ type: 'task' }] }, { type: 'end', page: 'debrief' }],
  judging: { questionnaire: 'judges' },
  plan: { measures: [{ id: 'inventive', label: 'Inventiveness', test: 't', primary: true }] },
  pilot: undefined,
};
const judges = {
  format: 1,
  title: 'Your view',
  wording: 'own',
  pages: [{ items: [{ id: 'inventive', type: 'likert', text: 'How inventive is it?', min: 1, max: 7, labels: ['Not at all', 'Very'] }] }],
};

/** Each work is known by the one node that was added to it. */
const worth = { Wait: 1, Say: 3, Repeat: 5 };
const addedTo = ({ values }) => Object.keys(worth).find((title) => Object.entries(values).some(([name, value]) => name.startsWith('Title ') && value === title));

async function report(lab) {
  await promisify(execFile)(tandem, ['report', lab.study, '--out', join(lab.folder, 'report')]);
  return readFile(join(lab.folder, 'report/report.html'), 'utf8');
}

async function invite(researcher, button, label) {
  await researcher.click('##Rater');
  await researcher.type(label);
  await researcher.click(button);
  const link = await researcher.waitFor(({ values }) => values['Link 1']);
  await researcher.screenshot('judging-link');
  await researcher.click('Done');
  return link;
}

test('three judges rate each work once, and learn nothing of who made it or how', async (t) => {
  const lab = await Lab.open(t, { study, files: { 'questionnaires/judges.json': judges } });
  const people = [];
  for (let seat = 1; seat <= 2; seat++) {
    people.push(await lab.participant());
    await consent(people.at(-1));
  }
  for (const added of [['Wait', 'Say'], ['Repeat']]) {
    await together(people, getReady);
    for (const [seat, title] of added.entries()) await addNode(people[seat], title);
    await together(people, (person) => person.sees({ unsaved: '0' }));
    await together(people, sayDone);
  }
  await together(people, (person) => person.sees({ screen: 'end' }));
  await researcherDoes(lab, { kind: 'set_recruiting', recruiting: false });

  const researcher = await lab.researcher();
  await researcher.sees({ Judging: '0 of 2 finished trials have 3 judges for each work' });
  const traffic = [];
  const prepare = (page) => page.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => traffic.push(String(payload))));
  for (let number = 0; number < 3; number++) {
    const link = new URL(await invite(researcher, 'Judge’s link', `Judge ${number}`));
    const judge = await lab.participant({ query: Object.fromEntries(link.searchParams), prepare });
    await judge.sees({ screen: 'page' });
    await judge.screenshot('judging-start');
    await leave(judge);
    const seen = [];
    while (seen.length < 3) {
      await judge.sees({ screen: 'work' });
      seen.push(await judge.waitFor((frame) => !seen.includes(addedTo(frame)) && addedTo(frame), 'another work'));
      if (number === 0 && seen.length === 1) {
        await judge.screenshot('judging-work');
        await judge.click('Play');
        await judge.sees({ Game: 'running' });
        await judge.screenshot('judging-run');
      }
      await leave(judge, 'Rate it');
      await judge.click(`answer/inventive/${worth[seen.at(-1)] + number}`);
      await judge.sees({ unsaved: '0' });
      if (number === 1 && seen.length === 2) {
        await audit(judge, 'judging-questions');
        await lab.killServer();
        await lab.startServer();
        await judge.device.page.reload();
        await judge.sees({ screen: 'questions', online: 'yes' });
        await leave(judge, 'Look at the work again');
        await judge.waitFor((frame) => addedTo(frame) === seen.at(-1), 'the same work');
        await leave(judge, 'Rate it');
      }
      await leave(judge);
    }
    await judge.sees({ screen: 'end' });
    await judge.screenshot('judging-end');
    await researcher.sees({ [`Rater J${number + 1}`]: 'Judge, 3 works rated' });
  }
  await researcher.sees({ Judging: '2 of 2 finished trials have 3 judges for each work' });
  await researcher.screenshot('judging-console');

  const heard = traffic.join('\n');
  assert.match(heard, /How inventive is it/);
  assert.doesNotMatch(heard, /apart|jointly|"async"|"live"|\b[PT][12]\b|"n:\d+\.[2-9]/i);
  const table = await lab.export();
  assert.deepEqual((await table('scores')).map((row) => [row.participant, row.condition, row.inventive].join()).sort(),
    ['P1,apart,2', 'P1,jointly,6', 'P2,apart,4', 'P2,jointly,6']);
  assert.equal((await table('ratings')).length, 9);
  assert.match(await report(lab), /3 judges rated 3 finished works/);
});

test('two coders code a chat, and neither sees the other’s codes', async (t) => {
  const lab = await Lab.openTrial(t, 'sync');
  const team = await teamAtWork(lab.url);
  for (const words of ['You take the left branch.', 'Nice weather, 100%s.', 'I will do the right one.']) await team[0].acknowledged(say(team[0], words));
  for (const member of team) member.submit({ kind: 'done', done: true });
  await team[0].sees('end');

  const researcher = await lab.researcher();
  const links = [await invite(researcher, 'Coder’s link', 'First'), await invite(researcher, 'Coder’s link', 'Second')];
  await researcher.click('Coding');
  await researcher.click('##New code');
  await researcher.type('planning');
  await researcher.click('##Meaning');
  await researcher.type('Who will do what');
  await researcher.press('Enter');
  await researcher.sees({ Codes: '1' });
  await researcher.screenshot('coding-book');

  for (const [link, choices] of [[links[0], ['code 1', 'none', 'code 1']], [links[1], ['code 1', 'none', 'none']]]) {
    const coder = await lab.researcher(link);
    await coder.click('T1');
    await coder.sees({ Coded: '0 of 3 texts coded' });
    for (const [index, choice] of choices.entries()) await coder.click(`##Text ${index + 1} ${choice}`);
    await coder.sees({ Coded: '3 of 3 texts coded', 'Text 1': 'coded: planning' });
    await coder.screenshot('coding-texts');
  }
  const codes = await (await lab.export())('codes');
  assert.deepEqual(codes.map((row) => `${row.coder} ${row.code}`), ['C1 planning', 'C2 planning', 'C1 ', 'C2 ', 'C1 planning', 'C2 ']);
  assert.match(await report(lab), /planning/);
});
