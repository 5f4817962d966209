import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';

import { tandem } from './driver/processes.mjs';

const run = (...args) => execFileSync(tandem, args, { encoding: 'utf8' });
const commands = run('--help').split('Commands:')[1].match(/(?<=^ {2})\S+/gm);
const optionsOf = (command) => run(command, '--help').match(/(?<=^ {2}(-\w,)?)--[\w-]+/gm).sort();
const words = (text) => text.match(/\S+/g)?.sort() ?? [];

/** What each shell offers at the end of a line. */
const offers = {
  bash(line) {
    const script = `${run('completion', 'bash')}
      COMP_WORDS=("$@") COMP_CWORD=$(($# - 1))
      _tandem tandem "\${@: -1}" "\${@: -2:1}"
      echo "\${COMPREPLY[@]}"`;
    return words(execFileSync('bash', ['-c', script, 'bash', ...line.split(' ')], { encoding: 'utf8' }));
  },
  fish(line) {
    const script = `${run('completion', 'fish')}\ncomplete --do-complete $argv[1] | cut -f1`;
    return words(execFileSync('fish', ['--no-config', '-c', script, line], { encoding: 'utf8' }));
  },
};

test('the version is printed alone', () => {
  assert.match(run('--version'), /^tandem \d+\.\d+\.\d+\n$/);
});

test('every command has an example, which uses only options that it has', () => {
  assert.ok(commands.includes('serve'));
  for (const command of commands) {
    const example = run(command, '--help').split('Example:')[1];
    assert.match(example, new RegExp(`^\\s+tandem ${command}\\b`));
    for (const option of example.match(/--[\w-]+/g) ?? []) assert.ok(optionsOf(command).includes(option), example);
  }
});

for (const [shell, offered] of Object.entries(offers)) {
  test(`${shell} completes commands, their options and their choices`, () => {
    assert.deepEqual(offered('tandem re'), ['replay', 'report']);
    for (const command of commands) assert.deepEqual(offered(`tandem ${command} --`), optionsOf(command));
    assert.deepEqual(offered('tandem power --test '), ['anova', 'independent-t', 'paired-t']);
    assert.deepEqual(offered('tandem analyze --test a'), ['agreement', 'alpha', 'anova', 'art']);
    assert.deepEqual(offered('tandem init my-study --from '), readdirSync('studies').sort());
    assert.deepEqual(offered('tandem completion '), ['bash', 'fish', 'zsh']);
    assert.deepEqual(offered('tandem serve my-study --port '), []);
  });
}

test('zsh is told of every option of each command', () => {
  const script = `_arguments() { print -l -- $@ }\ncompletion() {\n${run('completion', 'zsh')}}\nwords=(tandem $1 --) CURRENT=3\ncompletion`;
  for (const command of commands) {
    const told = execFileSync('zsh', ['-fc', script, 'zsh', command], { encoding: 'utf8' });
    assert.deepEqual(told.match(/(?<=^\*?)--[\w-]+/gm).sort(), optionsOf(command));
  }
});

test('the man page is set without warnings, and has every command with its options', () => {
  const { stdout, stderr } = spawnSync('groff', ['-Kutf8', '-man', '-Tutf8', '-P-cbou', '-ww', '-rLL=200n'], { input: run('manual'), encoding: 'utf8' });
  assert.equal(stderr, '');
  assert.match(stdout, /--port VALUE\n.*\[8080\]/);
  const sections = stdout.split(/^ {3}tandem /m).slice(1);
  assert.deepEqual(sections.map((section) => section.match(/\S+/)[0]), commands);
  for (const [index, section] of sections.entries()) {
    assert.deepEqual([...(section.match(/(?<=^ {7})--[\w-]+/gm) ?? []), '--help'].sort(), optionsOf(commands[index]));
  }
});
