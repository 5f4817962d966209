import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cp, mkdtemp, readdir, rm, stat, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { test } from 'node:test';

import { Lab } from './driver/lab.mjs';
import { tandem } from './driver/processes.mjs';
import { addNode, backAtWork, chat, consent, getReady, sayDone, together } from './driver/steps.mjs';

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

  await together(people, sayDone);
  await together(people, (person) => person.sees({ screen: 'end' }));
  const table = await lab.export();
  assert.deepEqual((await table('participants')).map((row) => row.browser), ['desktop', 'desktop']);

  const profiles = join(lab.folder, 'state/tandem');
  const [study] = await readdir(profiles);
  assert.equal((await stat(join(profiles, study, '1.json'))).mode & 0o777, 0o600);
});

test('a window whose fonts are missing or empty names them and says what to do', async (t) => {
  const folder = await mkdtemp(join(tmpdir(), 'tandem-e2e-'));
  t.after(() => rm(folder, { recursive: true }));
  for (const name of ['tandem', 'tandem-window', 'share/tandem/fonts']) {
    await cp(join(dirname(tandem), name), join(folder, name), { recursive: true });
  }
  const fonts = join(folder, 'share/tandem/fonts');
  await rm(join(fonts, 'DroidSansFallbackFull.ttf'));
  await writeFile(join(fonts, 'Inter-Italic.otf'), '');

  const { status, stderr } = spawnSync(join(folder, 'tandem'), ['edit', join(folder, 'new.tree.json')], { encoding: 'utf8', timeout: 120_000 });
  assert.equal(stderr, `${fonts}: cannot read DroidSansFallbackFull.ttf, Inter-Italic.otf, which the window needs. Install or build Tandem again to put its fonts back.\n`);
  assert.equal(status, 1);
});
