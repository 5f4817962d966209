// What is drawn in the text: partners' carets, and the ranges of comments and conflicts.

import { type Range, StateEffect, StateField } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView, WidgetType } from '@codemirror/view';
import type { Caret, Standing } from './messages';

/** The name is drawn by the style sheet, so that it is neither copied nor read as part of the text. */
class CaretWidget extends WidgetType {
  constructor(readonly caret: Caret) {
    super();
  }

  override eq({ caret }: CaretWidget): boolean {
    return caret.seat === this.caret.seat && caret.name === this.caret.name;
  }

  toDOM(): HTMLElement {
    const element = Object.assign(document.createElement('span'), { className: 'caret', ariaHidden: 'true' });
    Object.assign(element.dataset, { name: this.caret.name, seat: this.caret.seat });
    return element;
  }
}

export const setMarks = StateEffect.define<Range<Decoration>[]>();

export const marks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(old, { changes, effects }) {
    const fresh = effects.find((effect) => effect.is(setMarks));
    return fresh ? Decoration.set(fresh.value, true) : old.map(changes);
  },
  provide: (field) => EditorView.decorations.from(field),
});

export function marksOf({ carets, notes }: Standing, draft: { from: number; to: number } | undefined): Range<Decoration>[] {
  const ranges = [...notes, ...(draft ? [{ ...draft, conflict: false }] : [])].filter(({ from, to }) => from < to);
  return [
    ...carets.map((caret) => Decoration.widget({ widget: new CaretWidget(caret), side: 1 }).range(caret.at)),
    ...ranges.map(({ from, to, conflict }) => Decoration.mark({ class: conflict ? 'in-conflict' : 'commented' }).range(from, to)),
  ];
}
