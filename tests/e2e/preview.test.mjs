import assert from 'node:assert/strict';
import { test } from 'node:test';

import { Lab } from './driver/lab.mjs';
import { consent, getReady, leave } from './driver/steps.mjs';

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
