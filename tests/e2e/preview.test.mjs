import assert from 'node:assert/strict';
import { test } from 'node:test';

import { Lab, onDesktop } from './driver/lab.mjs';
import { chat, consent, getReady, leave, together } from './driver/steps.mjs';

test('a researcher previews a study alone, beside a simulated partner, and no real data is recorded', async (t) => {
  const lab = await Lab.openTrial(t, 'sync', { study: { pilot: { seconds: { mean: 20, sd: 0 } } } });
  await lab.stopServer('SIGTERM');
  await lab.startServer('--preview');
  const researcher = await lab.participant();
  await consent(researcher);
  await getReady(researcher);
  await researcher.waitFor(({ values }) => Object.keys(values).some((name) => name.startsWith('Title n:')), 'a node from the partner');
  await researcher.screenshot('preview');
  await leave(researcher, 'Skip ahead');
  await researcher.sees({ screen: 'end' });
  assert.equal(await lab.stopServer('SIGTERM'), 0);
  assert.deepEqual(await (await lab.export())('participants'), []);
});

/** Opens the list of places, and chooses one by its name. */
async function goTo(person, place) {
  await person.click('Go to');
  await person.click(await person.waitFor(({ values }) => Object.keys(values).find((name) => values[name] === place), place));
}

test('a preview follows the files, lists their mistakes, goes to any condition and starts again', { skip: onDesktop }, async (t) => {
  const lab = await Lab.open(t, { from: 'learning-together' });
  await lab.stopServer('SIGTERM');
  await lab.startServer('--preview');
  const researcher = await lab.participant();
  const { page } = researcher.device;
  await researcher.sees({ screen: 'consent' });
  const tool = await page.getByRole('button', { name: 'Go to' }).boundingBox();
  assert.ok(tool.y + tool.height <= page.viewportSize().height, 'A long page has pushed the controls out of view.');
  await researcher.screenshot('preview-consent');
  await goTo(researcher, 'Page editor');
  await researcher.sees({ screen: 'page' });

  await lab.write('pages/editor.md', '# Neu\n\n![Ein Baum](media/bam.svg)');
  await researcher.waitFor(({ values }) => /pages\/editor.md: There is no media\/bam.svg. Did you mean/.test(values.mistakes));
  await researcher.screenshot('preview-mistakes');
  await lab.write('pages/editor.md', '# Neu');
  await page.getByRole('heading', { name: 'Neu' }).waitFor();
  await researcher.sees({ dialog: '' });

  await researcher.click('Go to');
  await researcher.screenshot('preview-places');
  await researcher.press('Escape');
  await goTo(researcher, 'Live, Two novices: Task coward');
  await getReady(researcher);
  await page.getByText('ängstlich').waitFor();
  await researcher.click('Start again');
  await consent(researcher);
  await researcher.sees({ screen: 'questions', step: '1' });
});

test('two people rehearse together, and a jump takes both', async (t) => {
  const lab = await Lab.openTrial(t, 'live');
  await lab.stopServer('SIGTERM');
  await lab.startServer('--together');
  const people = [await lab.participant(), await lab.participant()];
  await together(people, consent);
  await together(people, getReady);
  await chat(people[0], 'Only a rehearsal');
  await people[1].sees({ 'Chat 1': 'Only a rehearsal' });
  await goTo(people[0], 'End debrief');
  await together(people, (person) => person.sees({ ending: 'finished' }));
  assert.equal(await lab.stopServer('SIGTERM'), 0);
  assert.deepEqual(await (await lab.export())('participants'), []);
});
