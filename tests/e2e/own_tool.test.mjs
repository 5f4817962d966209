// A researcher's own tool, embedded in the task screen.

import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { describe, test } from 'node:test';

import { Lab, onDesktop } from './driver/lab.mjs';
import { until } from './driver/person.mjs';
import { researcherDoes } from './driver/raw_console.mjs';
import { backAtWork, chat, consent, getReady, leave, sayDone, together } from './driver/steps.mjs';

const toolOf = (person) => person.device.page.frameLocator('[data-inlay=work] iframe');
const inTool = (person, run, argument) => toolOf(person).locator('body').evaluate(run, argument);
const shows = (person, words) => toolOf(person).getByText(words, { exact: true }).waitFor();

async function add(person, idea) {
  await toolOf(person).getByLabel('New idea').click();
  await person.type(idea);
  await person.press('Enter');
}

async function pairAtWork(lab) {
  const people = [];
  for (let seat = 1; seat <= 2; seat++) {
    people.push(await lab.participant());
    await consent(people.at(-1));
  }
  await together(people, getReady);
  return people;
}

/** Another site, on loopback, with one page. */
async function siteWith(t, page) {
  const server = createServer((_, response) => response.setHeader('Content-Type', 'text/html').end(page()));
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  t.after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

describe('in a browser', { skip: onDesktop }, () => {
  test('a pair plans in the bundled tool, through a reload and a killed server, and a judge sees it blind', async (t) => {
    const conditions = [{ id: 'columns', mode: 'live', features: ['chat'], embed: 'tool/index.html?layout=columns' }];
    const study = { conditions, orders: [{ id: 'A', conditions: ['columns'] }] };
    const lab = await Lab.openTrial(t, 'live', { from: 'own-tool', task: 'open_day', study });
    const [ada, ben] = await pairAtWork(lab);
    await Promise.all([add(ada, 'A <b>quiz</b>'), add(ben, 'Größere Bühne')]);
    await together([ada, ben], async (person) => {
      await shows(person, 'A <b>quiz</b>');
      await shows(person, 'Größere Bühne');
    });
    await add(ben, 'a <b>QUIZ</b>');
    await shows(ben, 'That idea is there already.');
    await toolOf(ben).getByLabel('Rank of A <b>quiz</b>').selectOption('Must');
    await toolOf(ada).locator('section', { hasText: /^Must.*quiz/s }).waitFor();
    await chat(ada, 'Good one');
    await ben.screenshot('own-tool');
    const { items } = await ada.look();
    assert.deepEqual(Object.keys(items).filter((name) => /Inspector|Problems|Undo/.test(name)), []);

    await lab.killServer();
    await ada.sees({ online: 'no' });
    await inTool(ada, () => globalThis.tandem.set('idea_offline', 'Made offline'));
    await lab.startServer();
    await ben.device.restart();
    await backAtWork([ada, ben]);
    await shows(ben, 'Made offline');
    await shows(ben, 'Größere Bühne');

    const researcher = await lab.researcher();
    await researcher.click('Row P1');
    await researcher.sees({ 'Nodes of P1': '4' });
    await researcher.screenshot('own-tool-console');

    await inTool(ada, () => globalThis.tandem.done());
    await toolOf(ada).getByLabel('New idea').waitFor({ state: 'hidden' });
    await sayDone(ben);
    await together([ada, ben], (person) => person.sees({ screen: 'end' }));
    const table = await lab.export();
    assert.deepEqual((await table('scores')).map(({ errors }) => errors), ['0', '1']);
    const { state } = JSON.parse(await readFile(join(lab.folder, 'export/trees/T1-P1-1-columns.tool.json'), 'utf8'));
    assert.deepEqual(Object.values(state).sort(), ['A <b>quiz</b>', 'Größere Bühne', 'Made offline', 'Must']);

    await researcherDoes(lab, { kind: 'set_recruiting', recruiting: false });
    await researcher.device.restart();
    await researcher.click('##Rater');
    await researcher.type('Judge');
    await researcher.click('Judge’s link');
    const link = new URL(await researcher.waitFor(({ values }) => values['Link 1']));
    const judge = await lab.participant({ query: Object.fromEntries(link.searchParams) });
    await judge.sees({ screen: 'page' });
    await leave(judge);
    await shows(judge, 'Made offline');
    await judge.screenshot('own-tool-judge');
    assert.equal(await inTool(judge, () => globalThis.location.search), '');
    assert.match(await inTool(judge, () => globalThis.tandem.set('idea_x', 'Mine').catch(String)), /read-only/);
    await leave(judge, 'Rate it');
  });

  test('a tool from the folder reaches neither the study’s page, nor its storage, nor another site', async (t) => {
    let visits = 0;
    const elsewhere = await siteWith(t, () => String(++visits));
    const lab = await Lab.openTrial(t, 'none', { from: 'own-tool', task: 'open_day', teamSize: 1 });
    const person = await lab.participant();
    await consent(person);
    await getReady(person);
    await shows(person, 'Ideas');
    const attempts = (_, address) =>
      Promise.all([() => globalThis.localStorage.length, () => globalThis.parent.document.title, () => fetch(address, { mode: 'no-cors' })].map(
        (attempt) => Promise.resolve().then(attempt).then(() => 'allowed', ({ name }) => name)));
    assert.deepEqual(await inTool(person, attempts, elsewhere), ['SecurityError', 'SecurityError', 'TypeError']);

    const { page } = person.device;
    await page.goto(await page.locator('iframe').getAttribute('src'));
    assert.deepEqual(await page.locator('body').evaluate(attempts, elsewhere), ['SecurityError', 'allowed', 'TypeError']);
    assert.equal(visits, 0);
  });

  test('a tool on another site is practised, has the keyboard, and loses no keystroke to its own echo', async (t) => {
    const site = await siteWith(t, () => `<script src="${new URL('tandem.js', lab.url)}"></script><input aria-label="Words"><output></output><script>
      const [field, output] = document.querySelectorAll('input, output');
      onfocus = () => field.focus();
      if (document.hasFocus()) field.focus();
      field.oninput = () => tandem.set('words', field.value);
      tandem.subscribe((view) => {
        field.value = view.state.words ?? '';
        output.value = [view.stage, view.condition, view.task, view.team.map(({ name }) => name)].join(' / ');
      });</script>`);
    const steps = [
      { type: 'consent', page: 'consent' },
      { type: 'practice', task: 'away' },
      { type: 'pairing' },
      { type: 'trials', steps: [{ type: 'task' }] },
      { type: 'end', page: 'debrief' },
    ];
    const files = {
      'tasks/away/task.json': { format: 1, title: 'Away', craft: 'tool', embed: site },
      'tasks/away/brief.md': 'Write.',
      'tasks/away/start.tool.json': { format: 1 },
    };
    const lab = await Lab.openTrial(t, 'none', { from: 'own-tool', task: 'away', teamSize: 1, study: { steps }, files });
    const person = await lab.participant();
    await consent(person);
    await shows(person, 'practice / / away / You');
    await inTool(person, () => void globalThis.tandem.set('words', 'Practice').then(() => globalThis.tandem.done()));
    await getReady(person);
    await shows(person, 'trial / none / away / You');

    const words = 'Every key of this sentence is a write of its own.';
    await until(() => inTool(person, () => globalThis.document.activeElement.tagName === 'INPUT'), 'the keyboard to be in the tool');
    await person.type(words);
    await inTool(person, () => globalThis.tandem.report('typed'));
    await person.device.restart();
    await shows(person, 'trial / none / away / You');
    assert.equal(await toolOf(person).getByLabel('Words').inputValue(), words);
  });
});
