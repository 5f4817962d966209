import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';

import { DesktopDevice } from './driver/desktop.mjs';
import { Person } from './driver/person.mjs';
import { tandem } from './driver/processes.mjs';
import { nodesTitled } from './driver/steps.mjs';

const run = (...args) => spawnSync(tandem, args, { encoding: 'utf8' });

function scratch(t) {
  const folder = mkdtempSync(join(tmpdir(), 'tandem-'));
  t.after(() => rmSync(folder, { recursive: true }));
  return (name, text) => {
    if (text !== undefined) writeFileSync(join(folder, name), text);
    return join(folder, name);
  };
}

const robot = `<root BTCPP_format="4" main_tree_to_execute="Dock">
  <BehaviorTree ID="Dock">
    <Fallback>
      <Condition ID="IsDocked" />
      <DriveTo goal="{dock}" speed="0.2" />
    </Fallback>
  </BehaviorTree>
</root>
`;

function assertCompiles(source) {
  const compiled = spawnSync('c++', ['-std=c++17', '-Wall', '-Wextra', '-Werror', '-fsyntax-only', source], { encoding: 'utf8' });
  assert.equal(compiled.status, 0, compiled.stderr);
}

test('XML goes to a tree file and back as it was, with nothing to report', (t) => {
  const file = scratch(t);
  assert.equal(run('convert', file('in.xml', robot), file('a.tree.json')).stderr, '');
  assert.equal(run('convert', file('a.tree.json'), file('out.xml')).stderr, '');
  assert.equal(readFileSync(file('out.xml'), 'utf8'), `<?xml version="1.0"?>\n${robot}`);
});

test('what cannot be converted is reported or refused, and a refusal writes nothing', (t) => {
  const file = scratch(t);
  const lossy = run('convert', file('a.tree.json', '{"format": 1, "loose": [{"type": "wander"}]}'), file('a.xml'));
  assert.equal(lossy.status, 0);
  assert.match(lossy.stderr, /Note: Loose nodes are left out.*Wander/);
  const broken = run('convert', file('b.xml', robot.replace('</Fallback>', '')), file('b.tree.json'));
  assert.equal(broken.status, 1);
  assert.match(broken.stderr, /b\.xml:7: This is not well-formed XML/);
  assert.ok(!existsSync(file('b.tree.json')));
  assert.equal(run('convert', file('a.xml'), file('a.txt')).status, 2);
});

test('a main tree or a SubTree that is not defined is noted, and the file is still converted', (t) => {
  const file = scratch(t);
  const mistyped = robot.replace('execute="Dock"', 'execute="Dokc"').replace('<Condition', '<SubTree');
  const { status, stderr } = run('convert', file('in.xml', mistyped), file('out.tree.json'));
  assert.equal(status, 0);
  assert.match(stderr, /in\.xml:1: No tree has the ID "Dokc".* Did you mean "Dock"\?/);
  assert.match(stderr, /in\.xml:4: No tree has the ID "IsDocked"/);
});

test('a Groot2 project is read with its files, and what runs otherwise in Tandem is noted', (t) => {
  const file = scratch(t);
  file('robot.xml', robot.replaceAll('Fallback', 'TryCatch'));
  const project = file('robot.btproj', '<root BTCPP_format="4" project_name="Robot"><include path="robot.xml"/></root>');
  const { status, stderr } = run('convert', project, file('a.tree.json'));
  assert.equal(status, 0);
  assert.match(stderr, /Note: In Tandem these are stubs, which run their children in turn until one fails: TryCatch\./);
  assert.doesNotMatch(run('convert', project, file('merged.xml')).stderr, /stubs|refuse/);
  assert.match(readFileSync(file('merged.xml'), 'utf8'), /main_tree_to_execute="Dock"[^]*<TryCatch>/);
  assert.equal(run('convert', file('a.tree.json'), file('new.btproj')).status, 2);
  assert.match(run('edit', project).stderr, /merge them with tandem convert/);
});

test('skeletons compile, whatever the names and the text', (t) => {
  const file = scratch(t);
  const stubs = {
    class: { type: 'action', uses: 'int 1st', comment: 'Ends in \\\n*/ #error no ??/' },
    a_b: { type: 'sense', uses: 'int' },
    a__b: { type: 'sense', uses: 'int' },
    走: { type: 'action', uses: 'NULL', ports: ['x-y', 'x_y'].map((name) => ({ direction: 'output', attributes: { name } })) },
  };
  const tree = { format: 1, variables: { int: 1e300, '1st': true, NULL: '"\n\\??/' }, stubs };
  const samples = '../shared/samples/trees';
  const others = existsSync(samples) ? readdirSync(samples).filter((name) => name.endsWith('.xml')).map((name) => join(samples, name)) : [];
  for (const source of [file('a.tree.json', JSON.stringify(tree)), 'studies/designer-programmer/tasks/scout/solution.tree.json', ...others]) {
    assert.equal(run('convert', source, file('stubs.cpp')).status, 0, source);
    assertCompiles(file('stubs.cpp'));
  }
});

test('the editor opens XML, changes a port, and asks before saving loses anything', async (t) => {
  const file = scratch(t);
  const device = await DesktopDevice.open(['edit', file('robot.xml', robot)], file('state'));
  t.after(() => device.close());
  const person = new Person(device);
  const drive = await person.waitFor((frame) => nodesTitled(frame, 'DriveTo')[0]);
  await person.click(`Node ${drive}`);
  await person.click('##attribute speed');
  await person.type('0.5');
  await person.press('Control+s');
  await person.sees({ modified: 'no' });
  assert.equal(readFileSync(file('robot.xml'), 'utf8'), `<?xml version="1.0"?>\n${robot.replace('0.2', '0.5')}`);
  await person.screenshot('xml-editor');

  await person.press('Control+e');
  await person.press('Control+s');
  await person.sees({ dialog: 'Saving would lose something', modified: 'yes' });
  await person.screenshot('xml-losses');
  await person.click('Save anyway');
  await person.sees({ modified: 'no' });
  assert.doesNotMatch(readFileSync(file('robot.xml'), 'utf8'), /DriveTo/);
});
