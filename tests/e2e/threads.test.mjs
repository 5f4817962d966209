// Keeps all of the server's threads busy at once. scripts/sanitize also runs this under ThreadSanitizer.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { Lab } from './driver/lab.mjs';
import { chatOf, say, teamAtWork } from './driver/raw_team.mjs';

test('downloads and grading go on beside a team that keeps talking', async (t) => {
  const lab = await Lab.openTrial(t, 'sync');
  const [first, second] = await teamAtWork(lab.url);
  const finishers = await teamAtWork(lab.url);
  for (const client of finishers) client.submit({ kind: 'done', done: true });

  const download = async (name) => {
    const response = await fetch(`${lab.consoleUrl}/${name}`);
    assert.equal(response.status, 200, await response.text());
  };
  const graded = async () => (await (await lab.export())('events')).some((row) => row.kind === 'graded');
  let busy = true;
  const downloads = (async () => {
    do await Promise.all(['export.zip', 'report.html', 'bonuses.csv'].map(download));
    while (!(await graded()));
  })().finally(() => (busy = false));
  const lines = [];
  const talk = async () => {
    while (busy) {
      lines.push(`Line ${lines.length}`);
      await first.acknowledged(say(first, lines.at(-1)));
    }
  };
  await Promise.all([downloads, talk()]).catch((error) => assert.fail(`${error.message}\n${lab.serverErrors}`));

  await second.receives('chat', (message) => message.text === lines.at(-1));
  assert.deepEqual(chatOf(second), lines);
  assert.equal(await lab.stopServer('SIGTERM'), 0, lab.serverErrors);
});
