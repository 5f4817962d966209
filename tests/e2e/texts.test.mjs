import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFile, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { test } from 'node:test';
import { audit } from './driver/accessible.mjs';
import { until } from './driver/person.mjs';
import { tandem } from './driver/processes.mjs';
import { backAtWork, consent, getReady, sayDone, together } from './driver/steps.mjs';
import { exportedTexts, openWriting } from './driver/writing.mjs';

async function writing(t, mode, options) {
  const lab = await openWriting(t, mode, options);
  const people = [await lab.participant(), await lab.participant()];
  for (const person of people) await consent(person);
  await together(people, getReady);
  return { lab, people };
}

const find = (person, selector) => person.device.page.locator(selector);
const textOf = async (person) => (await find(person, '.cm-line').allTextContents()).join('\n');
const button = (person, name) => person.device.page.getByRole('button', { name, exact: true });

async function read(people, wanted) {
  for (const person of people) {
    await until(async () => (await textOf(person)) === wanted, wanted).catch(async () => assert.equal(await textOf(person), wanted));
  }
}

async function press(person, ...keys) {
  for (const key of keys) await person.device.key(key);
}

test('two people type in one sentence at once, and every character keeps its author', async (t) => {
  const checks = [{ id: 'words', title: 'It has a lamp', includes: ['lamp'] }];
  const { lab, people } = await writing(t, 'live', { start: 'The keeper slept.', solution: 'A lamp.', checks, features: ['chat', 'cursors', 'notes', 'checks'] });
  const [first, second] = people;
  await read(people, 'The keeper slept.');
  await press(first, 'Home', ...Array(4).fill('ArrowRight'));
  await press(second, 'ArrowLeft');
  await Promise.all([first.device.type('very old and weary '), second.device.type(' beside the lamp 😀')]);
  await read(people, 'The very old and weary keeper slept beside the lamp 😀.');
  await find(first, '.caret[data-name=Partner]').waitFor({ state: 'attached' });
  await first.press('Control+z');
  await read(people, 'The very old and keeper slept beside the lamp 😀.');

  // An input method is in mid-word when the partner types.
  const input = await second.device.page.context().newCDPSession(second.device.page);
  await input.send('Input.imeSetComposition', { text: 'とう', selectionStart: 2, selectionEnd: 2 });
  await first.device.type('kind ');
  await read(people, 'The very old and kind keeper slept beside the lamp 😀とう.');
  await input.send('Input.insertText', { text: '灯' });
  await second.press('End');
  await second.device.paste('\r\nשלום <b>%s</b>');
  const text = 'The very old and kind keeper slept beside the lamp 😀灯.\nשלום <b>%s</b>';
  await read(people, text);

  await press(first, 'ArrowLeft', 'Control+Shift+ArrowLeft', 'Control+Alt+m');
  await first.type('Is he <i>kind</i>?');
  await first.press('Enter');
  await find(second, '.notes').getByText('Is he <i>kind</i>?').waitFor();
  assert.equal(await find(second, '.commented').textContent(), 'kind');
  await second.click('Checks##tab');
  await second.sees({ Checks: '1 of 1 pass' });
  await second.screenshot('text-live');
  await audit(first, 'text');
  await button(second, 'Resolve').click();
  await find(first, '.notes').waitFor({ state: 'detached' });

  // What is typed while the server hangs outlasts its death and a reload.
  lab.freezeServer();
  await press(second, 'Control+End');
  await second.type('!?');
  await lab.killServer();
  await lab.startServer();
  await second.device.restart();
  await backAtWork(people);
  await read(people, `${text}!?`);

  await together(people, sayDone);
  await together(people, (person) => person.sees({ screen: 'end' }));
  await lab.stopServer('SIGTERM');
  const scores = await (await lab.export())('scores');
  assert.deepEqual(await exportedTexts(lab), [`${text}!?\n`, `${text}!?\n`]);
  assert.deepEqual(scores.map((row) => [row.characters_written, Number(row.pasted_share).toFixed(3), row.notes_added, row.tree_size]),
    [['18', '0.000', '1', undefined], ['36', (15 / 36).toFixed(3), '0', undefined]]);

  const researcher = await lab.desktop('replay', lab.study, '--team', 'T1');
  await researcher.press('End');
  await researcher.sees({ 'Extent of P1': '13 words' });
  await researcher.screenshot('text-replay');
  await researcher.device.close();

  execFileSync(tandem, ['withdraw', lab.study, 'P1', '--yes']);
  await lab.export();
  assert.deepEqual(await exportedTexts(lab), [`${text.replace('very old and kind ', '•'.repeat(18))}!?\n`]);
  for (const name of await readdir(join(lab.study, 'data'))) {
    if (name.startsWith('study.db')) assert.doesNotMatch(await readFile(join(lab.study, 'data', name), 'latin1'), /weary|Is he/, name);
  }
});

test('Sync merges two copies of some code, and shows the line that both changed', async (t) => {
  const { lab, people } = await writing(t, 'async', { start: '```python\ndef area(r):\n    return 3\n```', features: ['conflicts', 'preview', 'cursors'] });
  const [first, second] = people;
  await read(people, 'def area(r):\n    return 3');
  await first.type('.14');
  await second.type(' * r * r\nprint(area(2))');
  await read([second], 'def area(r):\n    return 3 * r * r\nprint(area(2))');
  await first.waitFor(({ values }) => values.Update?.includes('print'));
  await first.click('Sync');
  await read([first], 'def area(r):\n    return 3.14 * r * r\nprint(area(2))');
  assert.deepEqual(await find(first, '.said p').allTextContents(), ['return 3.14', 'return 3 * r * r']);
  await first.screenshot('text-conflict');
  await first.click('Done');
  await first.sees({ 'Loose ends': 'It has 1 warning: A conflict beside the text is still open.' });
  await first.click('Not yet');
  await button(first, 'Keep it as it is').click();
  await find(first, '.notes').waitFor({ state: 'detached' });

  const visitor = await lab.desktopParticipant();
  await visitor.sees({ screen: 'end', ending: 'unsupported_device' });
  await visitor.screenshot('text-on-the-desktop');
});
