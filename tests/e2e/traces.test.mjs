import assert from 'node:assert/strict';
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { gunzipSync } from 'node:zlib';
import { exportedTexts, openWriting, typeTrace } from './driver/writing.mjs';

const samples = '../shared/samples/traces';
const own = { endContent: 'Né 😀 now', txns: [{ patches: [[0, 0, 'No 😀!'], [1, 1, 'é']] }, { patches: [[4, 1, ' '], [5, 0, 'n'], [6, 0, 'o'], [7, 0, 'w']] }] };
const traces = [
  ['a short trace', () => own],
  ...(existsSync(samples) ? readdirSync(samples) : []).filter((name) => name.endsWith('.json.gz'))
    .map((name) => [name, () => JSON.parse(gunzipSync(readFileSync(join(samples, name))))]),
];

for (const [name, read] of traces) {
  test(`${name} goes through the server, and is exported as its final text`, async (t) => {
    const trace = read();
    const lab = await openWriting(t, 'live');
    assert.deepEqual(await typeTrace(lab, trace, 200), []);
    await lab.stopServer('SIGTERM');
    await lab.export();
    assert.deepEqual(await exportedTexts(lab), [`${trace.endContent}\n`, `${trace.endContent}\n`]);
  });
}
