import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { test } from 'node:test';

import { Lab, onDesktop } from './driver/lab.mjs';
import { researcherDoes } from './driver/raw_console.mjs';
import { consent, getReady } from './driver/steps.mjs';

const contact = 'Write to the lab, 100%s of the time.';
const openLab = (t) => Lab.openTrial(t, 'none', { teamSize: 1, study: { contact, endings: { withdrew: { code: 'GONE' } } } });

test('someone can write to the researcher from the editor, read the answer once, and withdraw', async (t) => {
  const lab = await openLab(t);
  const person = await lab.participant();
  await person.click('Contact the researcher');
  await person.sees({ screen: 'consent', contact });
  await person.screenshot('contact-before-consent');
  const { items } = await person.look();
  assert.deepEqual(['Send', 'Withdraw'].filter((name) => name in items), []);
  await person.click('Close');
  await consent(person);
  await getReady(person);
  await person.screenshot('footer');

  await person.click('Contact the researcher');
  await person.click('##Letter');
  await person.type('Is 100%s enough?');
  await person.click('Send');
  await person.sees({ 'Letter 1': 'Is 100%s enough?', unsaved: '0' });
  await person.click('Close');
  await person.sees({ dialog: '' });

  await researcherDoes(lab, { kind: 'send_message', participant: 1, text: 'Plenty.' });
  await person.sees({ dialog: 'A message from the researcher', 'Letter 2': 'Plenty.' });
  assert.match(await person.device.title(), /^● The researcher has written - /);
  await person.screenshot('letter');
  await person.click('Close');
  await person.device.restart();
  await person.sees({ screen: 'work', dialog: '' });

  await person.click('Withdraw');
  await person.screenshot('withdraw');
  await person.click('Stay in the study');
  await person.sees({ screen: 'work', dialog: '' });
  await person.click('Withdraw');
  await person.click('Yes, withdraw');
  await person.sees({ ending: 'withdrew', code: 'GONE' });
  await person.screenshot('withdrew');
  assert.deepEqual((await (await lab.export())('participants')).map((row) => row.status), ['withdrew']);
});

test('the consent form can be downloaded, and after agreeing it says when', { skip: onDesktop }, async (t) => {
  const lab = await openLab(t);
  const person = await lab.participant();
  const download = async () => {
    const [file] = await Promise.all([person.device.page.waitForEvent('download'), person.click('Consent form')]);
    assert.equal(file.suggestedFilename(), 'consent.html');
    const reader = await person.device.page.context().newPage();
    await reader.setContent(await readFile(await file.path(), 'utf8'));
    const text = await reader.innerText('body');
    await reader.close();
    return text;
  };
  const form = await person.sees({ screen: 'consent' }).then(() => person.device.page.innerText('#page .prose'));
  const agreed = /agreed to version 1 .* at \d{4}-\d\d-\d\dT/;

  const before = await download();
  assert.ok(before.includes(form) && before.includes(contact));
  assert.doesNotMatch(before, agreed);
  await consent(person);
  const after = await download();
  assert.ok(after.includes(form));
  assert.match(after, agreed);
});

test('on the desktop the consent form goes to Downloads, and replaces no file', async (t) => {
  const lab = await openLab(t);
  const person = await lab.desktopParticipant();
  for (const name of ['consent.html', 'consent-2.html']) {
    const path = join(lab.folder, 'state/Downloads', name);
    await person.click('Consent form');
    await person.sees({ notice: `Saved as ${path}` });
    assert.ok((await readFile(path, 'utf8')).includes(contact));
  }
});
