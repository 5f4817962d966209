import assert from 'node:assert/strict';
import { test } from 'node:test';

import { audit, choose, pressButton, tabTo } from './driver/accessible.mjs';
import { Lab, onDesktop } from './driver/lab.mjs';
import { researcherDoes } from './driver/raw_console.mjs';
import { nodesTitled, together } from './driver/steps.mjs';

const efficacyItems = ['can_build', 'can_read', 'can_mend', 'need_help'];

async function goOn(person, button = 'Continue') {
  const place = ({ step, page, screen }) => `${screen} ${step} ${page}`;
  const before = place(await person.values());
  await pressButton(person, button);
  await person.waitFor(({ values }) => place(values) !== before, `the screen after ${before}`);
}

async function rate(person, items, point) {
  for (const item of items) await choose(person, item, point);
}

/** Only the first of a pair is audited, since both see the same. */
const look = (person, name) => person.audited && audit(person, name);

async function reachLobby(person, experience) {
  const { page } = person.device;
  await person.sees({ screen: 'consent', online: 'yes' });
  await look(person, 'consent');
  await goOn(person, 'I agree to take part');

  await pressButton(person, 'Continue');
  await person.sees({ 'problem/age': 'Bitte beantworten Sie diese Frage.' });
  await look(person, 'missing-answers');
  await person.type('31'); // The keyboard has gone to the first problem.
  await choose(person, 'experience', experience);
  if (experience === 'expert') {
    await tabTo(person, 'answer/tools/field');
    await person.type('Etwas Eigenes');
  }
  await look(person, 'background');
  await goOn(person);
  await rate(person, efficacyItems, 2);
  await look(person, 'matrix');
  await goOn(person);

  await page.waitForFunction(() => globalThis.document.querySelector('img')?.naturalWidth && globalThis.document.querySelector('video').duration);
  await look(person, 'tutorial');
  await goOn(person);

  await choose(person, 'quiz_order', 'wait');
  await choose(person, 'quiz_failure', 'stops');
  await pressButton(person, 'Continue');
  await page.getByText('von links nach rechts', { exact: true }).waitFor();
  await look(person, 'quiz');
  await choose(person, 'quiz_order', 'seek');
  await goOn(person);
}

test('a pair goes through Learning together by keyboard alone, and no screen breaks a rule of WCAG', { skip: onDesktop }, async (t) => {
  const lab = await Lab.open(t, { from: 'learning-together', study: { contact: 'Schreiben Sie an die Studienleitung.' } });
  const expert = Object.assign(await lab.participant(), { audited: true });
  await reachLobby(expert, 'expert');
  await expert.sees({ screen: 'lobby' });
  await audit(expert, 'lobby');
  for (const [button, name] of [['Contact the researcher', 'contact'], ['Withdraw', 'withdraw']]) {
    await pressButton(expert, button);
    await audit(expert, name);
    await expert.press('Escape');
    await expert.sees({ dialog: '' });
  }
  const novice = await lab.participant();
  await reachLobby(novice, 'novice');
  const people = [expert, novice];

  for (const trial of [1, 2, 3, 4]) {
    expert.audited = trial === 1;
    if (trial % 2 === 1) {
      await together(people, (person) => person.sees({ screen: 'page' }));
      await look(expert, 'condition');
      await together(people, (person) => goOn(person));
    }
    await pressButton(expert, 'I am ready');
    await look(expert, 'ready');
    await pressButton(novice, 'I am ready');
    await together(people, (person) => person.sees({ screen: 'work' }));
    if (trial === 1) {
      await expert.press('Tab');
      await expert.type('Hingehen');
      await expert.press('Enter');
      await expert.waitFor((frame) => nodesTitled(frame, 'Hingehen').length === 1, 'the new node');
      await expert.press('F6');
      await tabTo(expert, '##Chat message');
      await expert.type('Ich fange an.');
      await expert.press('Enter');
      await novice.sees({ 'Chat 1': 'Ich fange an.' });
      await audit(expert, 'editor');
      await expert.press('F6');
    }
    for (const person of people) {
      await person.press('F6');
      await pressButton(person, 'Done');
      await person.sees({ dialog: 'Sind Sie fertig?' });
      await look(person, 'done');
      await pressButton(person, 'Yes, I am done');
      await look(person, 'waiting-for-partner');
    }
    if (trial % 2 === 1) continue;
    await together(people, (person) => rate(person, ['easy', 'clear', 'joint'], 6));
    await audit(expert, 'differential');
    await together(people, (person) => goOn(person));
    if (trial === 4) continue;
    await expert.sees({ screen: 'break' });
    await audit(expert, 'break');
    for (const participant of [1, 2]) await researcherDoes(lab, { kind: 'advance', participant });
  }

  expert.audited = true;
  await together(people, async (person) => {
    await rate(person, efficacyItems, 4);
    await goOn(person);
    await tabTo(person, 'answer/learned/');
    await person.press('ArrowRight');
    await person.press('ArrowRight');
    await choose(person, 'stuck', person === expert ? 'yes' : 'no');
    await look(person, 'slider');
    await goOn(person);
  });
  await tabTo(expert, 'answer/stuck_how/');
  await expert.type('Am ');
  await expert.device.paste('Verbinden');
  await audit(expert, 'long-text');
  await goOn(expert);
  await together(people, (person) => person.sees({ ending: 'finished', unsaved: '0' }));
  await audit(expert, 'debrief');

  const table = await lab.export();
  const columns = ['pairing', 'age', 'tools_text', 'efficacy_pre', 'efficacy_post', 'quiz_first_try', 'quiz_last_try', 'learned'];
  const scores = await table('scores');
  assert.equal(scores.length, 8);
  assert.deepEqual(columns.map((column) => scores.find(({ participant }) => participant === 'P1')[column]), ['mixed', '31', 'Etwas Eigenes', '2.5', '3.5', '1', '2', '6']);
  const typed = (await table('responses')).filter(({ item }) => item === 'stuck_how');
  assert.deepEqual(typed.map(({ value, state, keystrokes, pastes, pasted_characters }) => [value, state, keystrokes, pastes, pasted_characters]), [
    ['Am Verbinden', 'answered', '3', '1', '9'],
    ['', 'not_applicable', '', '', ''],
  ]);
});

test('the desktop paints the same forms, which also need no pointer', async (t) => {
  const asks = (questionnaire, type = 'questionnaire') => ({ type, questionnaire });
  const steps = [
    { type: 'consent', page: 'consent' },
    ...[asks('background'), asks('efficacy'), asks('quiz', 'quiz'), asks('impression'), asks('closing')],
    { type: 'pairing' },
    { type: 'trials', steps: [{ type: 'task' }] },
    { type: 'end', page: 'debrief' },
  ];
  const study = { steps, factors: undefined, repeats: undefined, recruitment: undefined };
  const lab = await Lab.openTrial(t, 'none', { from: 'learning-together', task: 'guard', teamSize: 1, study });
  const person = await lab.desktopParticipant();
  const give = async (name, ...answers) => {
    for (const answer of answers) {
      const [control, text] = answer.split('=');
      await tabTo(person, `answer/${control}`);
      await (text ? person.type(text) : person.press(control.endsWith('slider') ? 'ArrowRight' : 'Space'));
    }
    await person.screenshot(`desktop-${name}`);
    await pressButton(person, 'Continue');
  };
  await person.sees({ screen: 'consent', online: 'yes' });
  await goOn(person, 'I agree to take part');
  await give('background', 'age/field=44', 'experience/expert', 'tools/field=Papier');
  await give('matrix', ...efficacyItems.map((item) => `${item}/5`));
  await give('quiz', 'quiz_order/say', 'quiz_failure/stops');
  await person.box('problem/quiz_order');
  await give('second-try', 'quiz_order/seek');
  await give('differential', 'easy/7', 'clear/1', 'joint/4');
  await give('slider', 'learned/slider', 'stuck/no');
  await goOn(person, 'I am ready');
  await person.press('F6');
  await pressButton(person, 'Done');
  await person.screenshot('desktop-done');
  await pressButton(person, 'Yes, I am done');
  await person.sees({ ending: 'finished', unsaved: '0' });

  const [row] = await (await lab.export())('scores');
  const columns = ['age', 'tools_text', 'efficacy', 'quiz_tries', 'impression', 'learned'];
  assert.deepEqual(columns.map((column) => row[column]), ['44', 'Papier', '4', '2', '6', '5']);
});
