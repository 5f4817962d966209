// How prose and each language of code are shown and typed. The names are those of tasks/text/kinds.hpp.

import { indentWithTab } from '@codemirror/commands';
import { StreamLanguage, type StreamParser, bracketMatching, indentUnit, syntaxHighlighting } from '@codemirror/language';
import { c, cpp, csharp, java } from '@codemirror/legacy-modes/mode/clike';
import { javascript } from '@codemirror/legacy-modes/mode/javascript';
import { lua } from '@codemirror/legacy-modes/mode/lua';
import { python } from '@codemirror/legacy-modes/mode/python';
import { r } from '@codemirror/legacy-modes/mode/r';
import { standardSQL } from '@codemirror/legacy-modes/mode/sql';
import type { Extension } from '@codemirror/state';
import { EditorView, keymap, lineNumbers } from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';

const parsers: Record<string, StreamParser<unknown> | undefined> = { c, cpp, csharp, java, javascript, lua, python, r, sql: standardSQL };

export function setUpFor(language: string): Extension {
  if (language === 'prose') {
    return [EditorView.lineWrapping, EditorView.contentAttributes.of({ class: 'prose', dir: 'auto', spellcheck: 'true' })];
  }
  const parser = parsers[language];
  return [
    lineNumbers(),
    bracketMatching(),
    indentUnit.of('    '),
    keymap.of([indentWithTab]),
    syntaxHighlighting(classHighlighter),
    parser ? StreamLanguage.define(parser) : [],
  ];
}
