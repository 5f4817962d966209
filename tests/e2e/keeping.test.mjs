// What people type is kept, whatever they or their connection do next.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { test } from 'node:test';

import { Lab, onDesktop } from './driver/lab.mjs';
import { RawClient } from './driver/raw_client.mjs';
import { say, teamAtWork } from './driver/raw_team.mjs';
import { addNode, backAtWork, consent, getReady, leave } from './driver/steps.mjs';

const options = ['fig', 'lime', 'plum'].map((id) => ({ id, text: id }));
const items = [
  { id: 'word', type: 'short_text', text: 'In a word?' },
  { id: 'fruit', type: 'ranking', text: 'In which order?', options, optional: true },
  { id: 'story', type: 'long_text', text: 'At length?' },
];
const steps = [
  { type: 'consent', page: 'consent' },
  { type: 'questionnaire', questionnaire: 'open' },
  { type: 'pairing' },
  { type: 'trials', steps: [{ type: 'task' }] },
  { type: 'end', page: 'debrief' },
];

async function atQuestions(t) {
  const lab = await Lab.openTrial(t, 'sync', { study: { steps }, files: { 'questionnaires/open.json': { format: 1, title: 'Open', pages: [{ items }] } } });
  const person = await lab.participant();
  await consent(person);
  for (const [item, text] of [['word', 'fine'], ['story', 'It was a long day']]) {
    await person.click(`answer/${item}/field`);
    await person.type(text);
    await person.press('Escape');
  }
  const stored = async (item) => (await (await lab.export())('responses')).filter((row) => row.item === item).map((row) => row.value);
  return { lab, person, stored };
}

test('answers outlast Escape and a reload, and neither half a ranking nor too long a text gets past', { skip: onDesktop }, async (t) => {
  const { person, stored } = await atQuestions(t);
  await person.click('answer/fruit/plum');
  await person.click('answer/story/field');
  await person.press('Control+End');
  await person.type(', and');
  await person.device.restart();
  await person.sees({ 'typed/word': 'fine', 'typed/story': 'It was a long day, and', 'ranked/fruit': 'plum', unsaved: '0' });
  assert.deepEqual(await stored('story'), ['It was a long day, and']);

  await person.click('Continue');
  await person.sees({ 'problem/fruit': 'Please give every option a place, or take them all back.' });
  await person.screenshot('half-ranking');
  await person.click('answer/fruit/plum');
  await person.click('answer/word/field');
  await person.press('End');
  await person.device.paste('x'.repeat(10_000));
  await person.sees({ 'problem/word': 'Shorten your answer to 10000 characters.', unsaved: '0' });
  assert.deepEqual(await stored('word'), ['fine'.padEnd(10_000, 'x')]);
});

test('a page that was left offline takes no more typing, and says so', async (t) => {
  const { lab, person, stored } = await atQuestions(t);
  await lab.killServer();
  await person.sees({ online: 'no' });
  await person.click('Continue');
  await person.waitFor(({ values }) => /no more changes/.test(values.banner));
  await person.click('answer/story/field');
  await person.type(' more');
  await person.sees({ 'typed/story': 'It was a long day' });
  await person.screenshot('left-offline');
  await lab.startServer();
  await person.sees({ screen: 'lobby' });
  assert.deepEqual(await stored('story'), ['It was a long day']);
});

test('a withdrawal that is confirmed offline asks to keep the page open, and erases once it arrives', { skip: onDesktop }, async (t) => {
  const { lab, person } = await atQuestions(t);
  await person.sees({ unsaved: '0' });
  await lab.killServer();
  await person.click('Withdraw');
  await person.click('Also erase my data');
  await person.screenshot('withdraw');
  await person.click('Yes, withdraw');
  await person.sees({ dialog: 'Your withdrawal has not arrived yet' });
  await person.screenshot('withdrawal-unsent');
  const { page } = person.device;
  const [question] = await Promise.all([page.waitForEvent('dialog'), page.close({ runBeforeUnload: true })]);
  assert.equal(question.type(), 'beforeunload');
  await question.dismiss();
  await lab.startServer();
  await person.sees({ ending: 'withdrew', erased: 'yes', dialog: '' });
  await person.screenshot('erased');
  assert.deepEqual((await (await lab.export())('participants')).map((row) => row.erased), ['true']);
});

test('a reload keeps an unsent message, and sets the field that was being typed in', async (t) => {
  const { lab, person } = await atQuestions(t);
  await leave(person);
  const partner = await RawClient.enrol(lab.url);
  await partner.sees('questions');
  for (const item of ['word', 'story']) partner.submit({ kind: 'answer', item, answer: { state: 'answered', text: 'yes' } });
  partner.submit({ kind: 'continue' });
  await partner.sees('get_ready');
  partner.submit({ kind: 'continue' });
  await getReady(person);
  await person.click('Chat##tab');
  await person.click('##Chat message');
  await person.type('Shall we');
  await person.press('Escape');
  const node = await addNode(person, 'Wait');
  await person.click('##name');
  await person.type('Nap');
  await person.device.restart();
  await backAtWork([person]);
  await person.click('Chat##tab');
  await person.sees({ 'Chat draft': 'Shall we', [`Title ${node}`]: 'Nap' });
});

test('a room of more than 16 MiB reaches someone who is slow to read it, with what is said meanwhile', async (t) => {
  const lab = await Lab.openTrial(t, 'async', { features: ['chat', 'alternatives'] });
  const [first, second] = await teamAtWork(lab.url);
  const { home } = await first.receives('room_opened');
  const writes = Array.from({ length: 350 }, (_, index) => `n:${first.writer}.${index + 1}`)
    .flatMap((id) => [[id, 'deleted', false], [id, 'type', 'wait'], [id, 'at', [0, 0]], [id, 'place', { parent: '', key: '' }], [id, 'disabled', false], [id, 'comment', id.padEnd(10_000, 'x')]]);
  const requests = [{ kind: 'edit', branch: home, writes }, ...[...'abcdefg'].map((name) => ({ kind: 'fork', from: home, name }))];
  for (const request of requests) assert.equal((await first.acknowledged(first.submit(request))).notice, '');

  const again = await RawClient.arrive(lab.url, first.token);
  const sizes = [];
  again.socket.on('message', (frame) => sizes.push(frame.length));
  await once(again.socket, 'message');
  again.socket.pause();
  await second.acknowledged(say(second, 'Welcome back'));
  again.socket.resume();
  await again.receives('chat');
  const comments = again.all('applied').map(({ transaction }) => transaction.writes.filter(([, field]) => field === 'comment').length);
  assert.deepEqual(comments, Array(8).fill(350));
  assert.ok(Math.max(...sizes) < 300_000);
});
