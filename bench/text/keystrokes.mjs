// What a keystroke costs the server, and a seek in its replay, on a recorded trace. See docs/performance.md.

import { spawnSync } from 'node:child_process';
import { readFileSync, readdirSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { editsOf, openWriting, typeTrace } from '../../tests/e2e/driver/writing.mjs';

const trace = JSON.parse(gunzipSync(readFileSync(process.argv[2])));
const tenths = 10;

/** Of all its threads, in and outside the kernel. */
function microsecondsOf(pid) {
  const ofThread = (thread) => Number(readFileSync(`/proc/${pid}/task/${thread}/schedstat`, 'utf8').split(' ')[0]) / 1000;
  return readdirSync(`/proc/${pid}/task`).reduce((sum, thread) => sum + ofThread(thread), 0);
}

console.log('| Keystrokes to a commit | CPU a keystroke, µs | In the first tenth | In the last tenth |\n| --- | --- | --- | --- |');
for (const burst of [1, 10]) {
  let close;
  const lab = await openWriting({ after: (closing) => (close = closing) }, 'live');
  const marks = [];
  await typeTrace(lab, trace, burst, (done, all) => {
    if (done >= (marks.length * all) / tenths) marks.push({ done, used: microsecondsOf(lab.serverPid) });
  });
  const cost = (from, to) => ((marks[to].used - marks[from].used) / (marks[to].done - marks[from].done)).toFixed(0);
  console.log(`| ${burst} | ${cost(0, tenths)} | ${cost(0, 1)} | ${cost(tenths - 1, tenths)} |`);
  await close();
}
console.log();
process.exitCode = spawnSync('build/text_seek_bench', { input: editsOf(trace), stdio: ['pipe', 'inherit', 'inherit'] }).status;
