import type { Transaction } from '@codemirror/state';
import type { Change } from './messages';

const isSecondHalf = (unit: string): boolean => /^[\udc00-\udfff]/.test(unit);

/** In whole characters, and with a stand-in for each that cannot be stored. */
export function changesOf({ changes, startState: { doc } }: Transaction): Change[] {
  const all: Change[] = [];
  const splitsPair = (at: number) => Number(at > 0 && isSecondHalf(doc.sliceString(at, at + 1)));
  changes.iterChanges((from, to, _newFrom, _newTo, inserted) => {
    const [start, end] = [from - splitsPair(from), to + splitsPair(to)];
    const text = doc.sliceString(start, from) + inserted.toString() + doc.sliceString(to, end);
    all.push([start, end, text.replace(/[\0\p{Surrogate}]/gu, '\ufffd')]);
  });
  return all;
}
