import assert from 'node:assert/strict';
import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { test } from 'node:test';

import { Lab } from './driver/lab.mjs';
import { addNode, backAtWork, chat, consent, getReady, together } from './driver/steps.mjs';

test('two desktop windows are two people who edit together, and a restarted one carries on', async (t) => {
  const lab = await Lab.openTrial(t, 'sync');
  const people = [await lab.desktopParticipant(), await lab.desktopParticipant()];
  const [first, second] = people;
  await together(people, consent);
  await together(people, getReady);

  const parent = await addNode(first, 'Sequencer');
  await second.sees({ [`Title ${parent}`]: 'Sequencer' });
  const child = await addNode(second, 'Wait');
  await second.drag(`Bottom ${parent}`, `Top ${child}`);
  await first.sees({ [`Parent ${child}`]: parent });

  await first.device.restart();
  await first.sees({ screen: 'work', [`Parent ${child}`]: parent });

  await backAtWork(people);
  lab.freezeServer();
  await chat(first, 'Typed while offline');
  await lab.killServer();
  await together(people, (person) => person.sees({ online: 'no' }));
  await lab.startServer();
  await backAtWork(people);
  await second.click('Chat##tab');
  await second.sees({ 'Chat 1': 'Typed while offline' });

  await together(people, (person) => person.click('Done'));
  await together(people, (person) => person.sees({ screen: 'end' }));
  const table = await lab.export();
  assert.deepEqual((await table('participants')).map((row) => row.browser), ['desktop', 'desktop']);

  const profiles = join(lab.folder, 'state/tandem');
  const [study] = await readdir(profiles);
  assert.equal((await stat(join(profiles, study, '1.json'))).mode & 0o777, 0o600);
});
