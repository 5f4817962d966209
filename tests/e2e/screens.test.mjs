import assert from 'node:assert/strict';
import { test } from 'node:test';

import { Lab } from './driver/lab.mjs';
import { Person } from './driver/person.mjs';
import { BrowserDevice } from './driver/browser.mjs';
import { consent, getReady, leave } from './driver/steps.mjs';

const options = ['apple', 'pear', 'plum'].map((id) => ({ id, text: `The ${id}` }));
const agreement = { type: 'likert', min: 1, max: 5, labels: ['Strongly disagree', 'Disagree', 'Neither agree nor disagree', 'Agree', 'Strongly agree'] };
const questionnaire = {
  format: 1,
  title: 'Every kind of item',
  wording: 'own',
  pages: [
    {
      text: 'Some **bold**, *italic* and `code`, a [link](https://example.org/) &amp; Ελληνικά, русский.\n\n1. One\n2. Two\n   - Inside',
      items: [
        { id: 'likert', text: '100%s sure?', ...agreement },
        { id: 'slider', type: 'slider', text: 'How much?', min: 0, max: 100, step: 5, labels: ['None', 'All'] },
        { id: 'single', type: 'single', text: 'Which one?', options, decline: 'Prefer not to say' },
        { id: 'multiple', type: 'multiple', text: 'Which ones?', options },
        { id: 'ranking', type: 'ranking', text: 'In which order?', options },
        { id: 'pair', type: 'pair', text: 'Which of the two?', options: options.slice(0, 2) },
        { id: 'number', type: 'number', text: 'How many?', min: 0, max: 10, step: 0.5, optional: true },
        { id: 'short', type: 'short_text', text: 'In a word?' },
        { id: 'long', type: 'long_text', text: 'At length?' },
      ],
    },
    {
      matrix: true,
      each: { ...agreement, not_applicable: 'Did not use it' },
      items: [
        { id: 'row_1', text: 'A statement that is long enough to need more than one line of the table' },
        { id: 'row_2', text: 'A short one' },
      ],
    },
  ],
};
const steps = [
  { type: 'consent', page: 'consent' },
  { type: 'questionnaire', questionnaire: 'all' },
  { type: 'pairing' },
  { type: 'trials', steps: [{ type: 'task' }] },
  { type: 'end', page: 'debrief' },
];
const openLab = (t) => Lab.open(t, { study: { steps, plan: undefined, pilot: undefined }, files: { 'questionnaires/all.json': questionnaire } });

const problems = ({ values }) => Object.keys(values).filter((name) => name.startsWith('problem/')).map((name) => name.split('/')[1]);

test('every kind of item can be answered, and nothing missing or mistyped gets past', async (t) => {
  const lab = await openLab(t);
  const person = await lab.participant();
  const { page } = person.device;
  const fonts = [];
  page.on('request', (request) => request.url().endsWith('.ttf') && fonts.push(request.url()));
  await consent(person);
  await person.screenshot('items-untouched');

  await person.click('Continue');
  const marked = await person.look();
  assert.deepEqual(problems(marked), ['likert', 'long', 'multiple', 'pair', 'ranking', 'short', 'single', 'slider']);
  const top = marked.items['problem/likert'].box[1];
  assert.ok(top > 50 && top < 720, 'the first missing item is scrolled to');
  await person.screenshot('items-missing');

  await person.click('answer/likert/4');
  await person.click('answer/slider/slider');
  await person.press('ArrowRight');
  for (const choice of ['single/pear', 'single/(decline)', 'multiple/apple', 'multiple/pear', 'multiple/plum', 'multiple/pear']) {
    await person.click(`answer/${choice}`);
  }
  await person.screenshot('items-choices');
  for (const choice of ['ranking/pear', 'ranking/plum', 'ranking/pear', 'ranking/apple', 'ranking/pear', 'pair/pear']) {
    await person.click(`answer/${choice}`);
  }
  await person.screenshot('items-ranking');

  await person.click('answer/short/field');
  const input = await page.context().newCDPSession(page);
  await input.send('Input.imeSetComposition', { text: 'nihao', selectionStart: 5, selectionEnd: 5 });
  await page.keyboard.insertText('你好');

  const sentence = 'These words go on for long enough to wrap. ';
  await person.click('answer/long/field');
  await person.type(sentence);
  for (const keys of ['Control+a', 'Control+c', 'Control+v', 'Control+v', 'Control+v', 'ArrowUp', 'Home']) await person.press(keys);
  await person.type('First: ');

  await person.click('answer/number/field');
  await person.type('2,5');
  await person.click('Continue');
  assert.deepEqual(problems(await person.look()), ['number']);
  await person.screenshot('items-typed');
  await person.click('answer/number/field');
  await person.press('Control+a');
  await person.type('2.5');
  await leave(person);

  await person.click('answer/row_1/2');
  await person.device.restart();
  await person.click('answer/row_2/(not applicable)');
  await person.screenshot('items-matrix');
  await leave(person);
  await person.sees({ screen: 'lobby' });
  await person.screenshot('lobby');
  assert.deepEqual(fonts, [], 'Pages use the fonts of the browser.');

  const rows = await (await lab.export())('responses');
  const given = (item) => rows.filter((row) => row.item === item).map((row) => (row.state === 'answered' ? row.value : row.state));
  const expected = {
    likert: ['4'], slider: ['55'], single: ['declined'], multiple: ['apple', 'plum'], ranking: ['plum', 'apple', 'pear'],
    pair: ['pear'], number: ['2.5'], short: ['你好'], long: [`First: ${sentence.repeat(3)}`], row_1: ['2'], row_2: ['not_applicable'],
  };
  assert.deepEqual(Object.fromEntries(Object.keys(expected).map((item) => [item, given(item)])), expected);
});

test('the canvas is sharp, and fetches the font of a script when it is first typed', async (t) => {
  const lab = await Lab.openTrial(t, 'none', { teamSize: 1 });
  const person = await lab.participant({ deviceScaleFactor: 2, viewport: { width: 1200, height: 700 } });
  const { page } = person.device;
  await consent(person);
  await getReady(person);
  assert.equal(await page.locator('canvas').getAttribute('width'), '2400');
  await person.click('##Search the palette');
  const input = await page.context().newCDPSession(page);
  await input.send('Input.imeSetComposition', { text: 'nihao', selectionStart: 5, selectionEnd: 5 });
  await Promise.all([page.waitForResponse(/\.ttf$/), page.keyboard.insertText('你好')]);
});

test('the page is small, declining stores nothing, and a second tab takes over', async (t) => {
  const lab = await openLab(t);
  const person = await lab.participant({ viewport: { width: 900, height: 600 } });
  const { page } = person.device;
  await person.sees({ screen: 'consent' });
  const bytes = await page.evaluate(() => performance.getEntriesByType('resource').reduce((sum, file) => sum + file.transferSize, 0));
  assert.ok(bytes > 100_000 && bytes < 2_000_000, `the first load is ${bytes} bytes`);

  await person.click('I do not agree');
  await person.sees({ screen: 'end', ending: 'no_consent' });
  await person.screenshot('declined');
  assert.deepEqual(await (await lab.export())('participants'), []);

  await person.device.restart();
  await consent(person);
  const otherTab = new Person(new BrowserDevice(await page.context().newPage()));
  await otherTab.device.page.goto(page.url());
  await otherTab.sees({ screen: 'questions' });
  await person.sees({ screen: 'dismissed' });
  await person.screenshot('dismissed');
});
