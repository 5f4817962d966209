// Each stated limit, at it and just past it, on the real program with its memory and processor time capped.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { appendFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';

import { Lab } from './driver/lab.mjs';
import { tandem } from './driver/processes.mjs';
import { RawClient } from './driver/raw_client.mjs';
import { say, teamAtWork } from './driver/raw_team.mjs';

const MB = 1_000_000;
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const manyKeys = (count) => Object.fromEntries(times(count, (index) => [`k${index}`, 0]));

// Many times what each takes, and far less than work that grows with the square of the input would.
const caps = ({ memoryMb = 1500, seconds = 60 } = {}) => [`--as=${memoryMb * MB}`, `--cpu=${seconds}`];
const capped = (args, limits) => spawnSync('prlimit', [...caps(limits), tandem, ...args], { encoding: 'utf8', maxBuffer: 100 * MB });
const capServer = (lab) => execFileSync('prlimit', [...caps(), `--pid=${lab.serverPid}`]);

function accepts(args, limits) {
  const { status, signal, stdout, stderr } = capped(args, limits);
  assert.equal(status, 0, `${signal} ${stderr.slice(0, 500)}`);
  return stdout;
}

function refuses(args, cause, limits) {
  const { status, signal, stderr } = capped(args, limits);
  assert.equal(status, 1, signal);
  assert.match(stderr.slice(0, 5000), cause);
}

/** A copy of the bundled study, and a function that changes one of its JSON files. */
function newStudy(t) {
  const study = mkdtempSync(join(tmpdir(), 'tandem-limits-'));
  t.after(() => rmSync(study, { recursive: true }));
  execFileSync(tandem, ['init', study]);
  const change = (name, keys) => {
    const file = join(study, name);
    writeFileSync(file, JSON.stringify({ ...JSON.parse(readFileSync(file, 'utf8')), ...keys }));
  };
  return { study, change };
}

const start = 'tasks/slime/start.tree.json';
const wide = (nodes) => ({ type: 'sequencer', children: times(nodes - 1, () => ({ type: 'wait', seconds: 1 })) });
const deep = (nodes) => (nodes === 1 ? { type: 'wait', seconds: 1 } : { type: 'sequencer', children: [deep(nodes - 1)] });

test('a tree file may have 10,000 nodes, and be 200 deep', (t) => {
  const { study, change } = newStudy(t);
  const grade = ['grade', join(study, 'tasks/slime'), join(study, start)];
  for (const [shape, limit, cause] of [[wide, 10_000, /more than 10000 nodes/], [deep, 200, /more than 200 nodes deep/]]) {
    change(start, { root: shape(limit), loose: [] });
    assert.match(accepts(grade), /checks passed/);
    change(start, { root: shape(limit + 1) });
    refuses(grade, cause);
  }
});

test('a served tree may grow to 10,000 nodes, and no further', async (t) => {
  const files = { [start]: { format: 1, root: wide(9_999) } };
  const lab = await Lab.openTrial(t, 'sync', { task: 'slime', files });
  capServer(lab);
  const [first] = await teamAtWork(lab.url);
  const { home, start: cells } = await first.receives('room_opened');
  const addNode = async (counter) => {
    const model = JSON.stringify(cells.filter(([id]) => id === 'n:0.2').map((cell) => cell.slice(0, 3)));
    const writes = JSON.parse(model.replaceAll('n:0.2', `n:${first.writer}.${counter}`));
    return (await first.acknowledged(first.submit({ kind: 'edit', branch: home, writes }))).notice;
  };
  assert.equal(await addNode(1), '');
  assert.match(await addNode(2), /10000 nodes/);
});

test('a study, questionnaire, task or tree file may have 20 MB', (t) => {
  const { study } = newStudy(t);
  const files = ['study.json', 'questionnaires/csi.json', 'tasks/slime/task.json', start].map((name) => join(study, name));
  for (const file of files) appendFileSync(file, ' '.repeat(20 * MB - readFileSync(file).length));
  accepts(['check', study]);
  for (const file of files) appendFileSync(file, ' ');
  refuses(['check', study], /(\.json: the file is larger than the limit of 20 MB\.\n.*){4}/);
});

test('a questionnaire of nearly 20 MB is read, unless it has too many items', (t) => {
  const { study, change } = newStudy(t);
  change('study.json', { pilot: undefined, plan: undefined });
  const options = times(300, (index) => ({ id: `option_${index}`, text: 'One of very many options.' }));
  const items = times(1000, (index) => ({ id: `item_${index}`, type: 'single', text: 'Which?', options }));
  change('questionnaires/closing.json', { pages: [{ items }] });
  accepts(['check', study]);
  change('questionnaires/closing.json', { pages: [{ items: times(400_000, (index) => ({ id: `i${index}`, type: 'long_text', text: '?' })) }] });
  refuses(['check', study], /limit is 1000/);
});

for (const name of ['study.json', 'questionnaires/csi.json', 'tasks/slime/task.json', start]) {
  test(`nearly 20 MB of keys that do not belong in ${name} are refused`, (t) => {
    const { study, change } = newStudy(t);
    change(name, manyKeys(1_500_000));
    refuses(['check', study], /k0/);
  });
}

/** Converts a file that holds as many as it may, and is refused one that holds another. */
function holdsUpTo(t, name, most, make, cause) {
  const { study } = newStudy(t);
  const [file, copy] = [join(study, name), join(study, `copy-${name}`)];
  const write = (content) => writeFileSync(file, typeof content === 'string' ? content : JSON.stringify({ format: 1, ...content }));
  write(make(most));
  accepts(['convert', file, copy]);
  write(make(most + 1));
  refuses(['convert', file, copy], cause);
}

test('a story may have 2,000 points', (t) => {
  const chain = (count) => ({ points: times(count, (at) => ({ id: `p${at}`, after: at ? [`p${at - 1}`] : [] })) });
  holdsUpTo(t, 'long.story.json', 2000, chain, /2,?000/);
});

test('a text may have 200,000 characters', (t) => {
  holdsUpTo(t, 'long.text.md', 200_000, (count) => 'Né 😀. '.repeat(30_000) + 'x'.repeat(count - 180_000), /200,?000/);
});

test('a tool’s state may have 2,000 keys', (t) => {
  holdsUpTo(t, 'full.tool.json', 2000, (count) => ({ state: manyKeys(count) }), /2,?000/);
});

test('a team may have 8 people', (t) => {
  const { study, change } = newStudy(t);
  change('study.json', { team_size: 8 });
  accepts(['pilot', study, '--teams', '1']);
  change('study.json', { team_size: 9 });
  refuses(['check', study], /team_size.*\b8\b/);
});

test('a message may have 4 MiB, whatever it is filled with', async (t) => {
  const lab = await Lab.open(t);
  capServer(lab);
  const limit = 4 * 1024 * 1024;
  for (const filling of [{}, manyKeys(350_000), { lists: times(1_300_000, () => []) }]) {
    const client = await RawClient.connect(lab.url);
    const hello = JSON.stringify({ ...filling, kind: 'hello', protocol: 1, token: '0'.repeat(32) });
    client.socket.send(hello.padEnd(limit));
    await client.sees('consent');
    client.socket.send(hello.padEnd(limit + 1));
    assert.equal(await client.closed, 1009);
  }
});

test('a chat message and a typed answer may have 10,000 characters', async (t) => {
  const questionnaire = { format: 1, title: 'Free', pages: [{ items: [{ id: 'words', type: 'long_text', text: 'Say.' }] }] };
  const steps = [
    { type: 'consent', page: 'consent' },
    { type: 'pairing' },
    { type: 'trials', steps: [{ type: 'task' }, { type: 'questionnaire', questionnaire: 'free' }] },
    { type: 'end', page: 'debrief' },
  ];
  const lab = await Lab.openTrial(t, 'sync', { study: { steps }, files: { 'questionnaires/free.json': questionnaire } });
  capServer(lab);
  const team = await teamAtWork(lab.url);
  const [first] = team;
  const holdsLimit = async (submit) => {
    assert.equal((await first.acknowledged(submit('🌳'.repeat(10_000)))).notice, '');
    assert.match((await first.acknowledged(submit('a'.repeat(10_001)))).notice, /10000 characters/);
  };
  await holdsLimit((text) => say(first, text));
  for (const client of team) client.submit({ kind: 'done', done: true });
  await first.sees('questions');
  await holdsLimit((text) => first.submit({ kind: 'answer', item: 'words', answer: { state: 'answered', text } }));
});

test('a table may have 500 MB, and a byte more is refused unread', (t) => {
  const table = join(newStudy(t).study, 'table.csv');
  const row = (index) => `${index % 2 ? 'a' : 'b'},${index % 7},`.padEnd(99, 'x');
  const megabyte = `${times(MB / 100, row).join('\n')}\n`;
  writeFileSync(table, 'group,y,note'.padEnd(99) + megabyte.slice(99));
  for (let written = 1; written < 500; ++written) appendFileSync(table, megabyte);
  const analyze = ['analyze', table, '--dv', 'y', '--between', 'group', '--json'];
  assert.deepEqual(JSON.parse(accepts(analyze, { memoryMb: 3000, seconds: 120 })).results.map(({ n }) => n), [2_500_000, 2_499_999]);
  appendFileSync(table, '\n');
  refuses(analyze, /limit of 500 MB/, { memoryMb: 100, seconds: 1 });
});
