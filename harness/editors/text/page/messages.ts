// What passes between this editor and model/text_bridge.cpp. Every place in the text is in UTF-16 units.

export type Change = [from: number, to: number, text: string];

export interface Caret {
  name: string;
  seat: number;
  at: number;
}

/** A comment, or a conflict with each side's wording. */
export interface Note {
  id: string;
  conflict: boolean;
  from: number;
  to: number;
  said: { name: string; seat: number; words: string }[];
}

type Label = 'text' | 'placeholder' | 'notes' | 'comment' | 'comment_help' | 'your_comment' | 'add' | 'cancel' | 'resolve' | 'show' |
  'conflict' | 'take' | 'keep' | 'nothing';

export interface Standing {
  labels: Record<Label, string>;
  language: string;
  editable: boolean;
  may_comment: boolean;
  length: string;
  carets: Caret[];
  notes: Note[];
}

/** The first has all of the standing, and the others what has changed. `text` replaces all that the page has. */
export type News = Partial<Standing> & { changes?: Change[]; text?: string };

export type Message =
  | { type: 'edit'; changes: Change[]; pasted: boolean }
  | { type: 'caret'; at: number }
  | { type: 'undo' | 'redo' }
  | { type: 'comment'; from: number; to: number; words: string }
  | { type: 'resolve'; note: string }
  | { type: 'take'; note: string; side: number };
