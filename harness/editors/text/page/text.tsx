// CodeMirror, as a view of the client's text. It keeps no history and merges nothing: the client does both.

import { defaultKeymap } from '@codemirror/commands';
import { Compartment, EditorState, type Extension, type Transaction } from '@codemirror/state';
import { EditorView, keymap, placeholder } from '@codemirror/view';
import { render } from 'preact';
import type { Mount, PageEditor } from '../../common/page_editor';
import { changesOf } from './changes';
import { setUpFor } from './languages';
import { Margins } from './margin';
import { marks, marksOf, setMarks } from './marks';
import type { Message, News, Standing } from './messages';
import styles from './text.css';

class TextEditor implements PageEditor {
  readonly #sheet = new CSSStyleSheet();
  readonly #margins = document.createElement('div');
  readonly #settings = new Compartment();
  readonly #access = new Compartment();
  readonly #view: EditorView;
  #standing?: Standing;
  /** The range of the comment that is being written. */
  #draft?: { from: number; to: number };
  #hearing = false;
  #undoing = false;

  constructor(readonly element: HTMLElement, readonly send: (message: Message) => void) {
    const page = document.createElement('div');
    // Only in a shadow root does CodeMirror add its styles in a way that the page's security policy allows.
    const root = page.attachShadow({ mode: 'open' });
    this.#sheet.replaceSync(styles);
    root.adoptedStyleSheets = [this.#sheet];
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, this.#sheet];
    element.classList.add('writing');
    element.append(page, this.#margins);
    this.#view = new EditorView({ parent: root, root, extensions: this.#extensions(), dispatchTransactions: (all) => this.#carryOut(all) });
  }

  hear({ changes = [], text, ...standing }: News): void {
    const first = !this.#standing;
    const now = (this.#standing = { ...this.#standing, ...standing } as Standing);
    const { state } = this.#view;
    const all = state.changes(text === undefined ? changes.map(([from, to, insert]) => ({ from, to, insert })) : { from: 0, to: state.doc.length, insert: text });
    const last = changes.at(-1);
    const movesCaret = this.#undoing && last;
    this.#followDraft(all);
    this.#hearing = true;
    this.#view.dispatch({
      changes: all,
      selection: first ? { anchor: all.newLength } : movesCaret ? { anchor: all.mapPos(last[1], 1) } : undefined,
      scrollIntoView: Boolean(movesCaret),
      effects: [
        setMarks.of(marksOf(now, this.#draft)),
        first ? this.#settings.reconfigure(this.#settingsFor(now)) : [],
        'editable' in standing ? this.#access.reconfigure(now.editable ? placeholder(now.labels.placeholder) : EditorState.readOnly.of(true)) : [],
      ].flat(),
    });
    this.#hearing = false;
    this.#paintMargins();
    if (first) this.#tellCaret();
  }

  focus(): void {
    this.#view.focus();
  }

  destroy(): void {
    this.#view.destroy();
    render(null, this.#margins);
    this.element.replaceChildren();
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter((sheet) => sheet !== this.#sheet);
  }

  #extensions(): Extension {
    const undo = () => this.#goBack('undo');
    const redo = () => this.#goBack('redo');
    return [
      marks,
      this.#settings.of([]),
      this.#access.of([]),
      EditorView.darkTheme.of(true),
      // Otherwise a carriage return in the client's text would shift every place after it.
      EditorState.lineSeparator.of('\n'),
      EditorView.clipboardInputFilter.of((text) => text.replace(/\r\n?/g, '\n')),
      EditorView.domEventHandlers({ beforeinput: ({ inputType }) => (inputType === 'historyUndo' && undo()) || (inputType === 'historyRedo' && redo()) }),
      keymap.of([
        { key: 'Mod-z', run: undo },
        { key: 'Mod-y', run: redo },
        { key: 'Mod-Shift-z', run: redo },
        { key: 'Mod-Alt-m', run: () => this.#beginComment() },
        ...defaultKeymap,
      ]),
    ];
  }

  #settingsFor({ labels, language }: Standing): Extension {
    return [setUpFor(language), EditorView.contentAttributes.of({ 'aria-label': labels.text, tabindex: '0' })];
  }

  #carryOut(transactions: readonly Transaction[]): void {
    this.#view.update(transactions);
    if (this.#hearing) return;
    for (const transaction of transactions.filter(({ docChanged }) => docChanged)) {
      this.#followDraft(transaction.changes);
      const pasted = ['input.paste', 'input.drop', 'move', 'input.copyline'].some((event) => transaction.isUserEvent(event));
      this.send({ type: 'edit', changes: changesOf(transaction), pasted });
    }
    if (transactions.some(({ docChanged, selection }) => docChanged || selection)) this.#tellCaret();
    this.#paintMargins();
  }

  #tellCaret(): void {
    this.send({ type: 'caret', at: this.#view.state.selection.main.head });
  }

  #goBack(type: 'undo' | 'redo'): true {
    this.#undoing = true;
    this.send({ type });
    this.#undoing = false;
    this.#tellCaret();
    return true;
  }

  #followDraft(changes: Transaction['changes']): void {
    this.#draft &&= { from: changes.mapPos(this.#draft.from, 1), to: changes.mapPos(this.#draft.to) };
  }

  #beginComment(): boolean {
    const { from, to, empty } = this.#view.state.selection.main;
    if (empty || !this.#standing?.may_comment) return false;
    this.#draft = { from, to };
    this.hear({});
    return true;
  }

  #endComment(words: string): void {
    const range = this.#draft;
    if (words && range) this.send({ type: 'comment', ...range, words });
    // If its text has gone meanwhile, the client says so, and the words stay for another range.
    if (words && range && range.from >= range.to) return;
    this.#draft = undefined;
    this.hear({});
    this.focus();
  }

  #paintMargins(): void {
    if (!this.#standing) return;
    const margin = {
      standing: this.#standing,
      selected: !this.#view.state.selection.main.empty,
      drafting: Boolean(this.#draft),
      send: (message: Message) => {
        this.send(message);
        this.focus();
      },
      show: ({ from, to }: { from: number; to: number }) => {
        this.#view.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
        this.focus();
      },
      beginComment: () => this.#beginComment(),
      endComment: (words: string) => this.#endComment(words),
    };
    render(<Margins margin={margin} />, this.#margins);
  }
}

export const text: Mount = (element, send) => new TextEditor(element, send);
