// The types of harness/client/forms/form.hpp, which says what each member means.

export type Tone = 'plain' | 'quiet' | 'accent' | 'good' | 'warning' | 'danger';
export type Shape = 'points' | 'between_poles' | 'slider' | 'one_of' | 'any_of' | 'in_order' | 'side_by_side' | 'number' | 'line' | 'paragraphs';

export interface Button {
  id: string;
  label: string;
  weight: 'plain' | 'onward' | 'quiet';
  enabled: boolean;
}

export interface Choice {
  id: string;
  label: string;
  description: string;
  media: string;
  place: number;
  write_in: boolean;
}

export interface Field {
  id: string;
  shape: Shape;
  label: string;
  label_shown: boolean;
  description: string;
  media: string;
  hint: string;
  problem: string;
  feedback: string;
  required: boolean;
  locked: boolean;
  choices: Choice[];
  ways_out: Choice[];
  clear: string;
  labels: string[];
  typed: string;
  min: number;
  max: number;
  step: number;
  ticks: number;
  number: number | null;
  spoken: string;
}

export interface Group {
  kind: 'group';
  fields: Field[];
  columns: string[];
}

export interface Messages {
  kind: 'messages';
  id: string;
  label: string;
  if_none: string;
  messages: { from: string; time: string; mine: boolean; spans: { text: string; link: string }[] }[];
}

export interface Composer {
  kind: 'composer';
  id: string;
  label: string;
  text: string;
  problem: string;
  on_enter: string;
}

export type Block =
  | { kind: 'heading'; text: string }
  | { kind: 'words'; text: string; tone: Tone; announced: boolean }
  | { kind: 'prose'; markdown: string }
  | { kind: 'buttons'; buttons: Button[] }
  | { kind: 'code'; label: string; code: string }
  | { kind: 'roster'; people: { name: string; role: string; status: string; tone: Tone }[] }
  | { kind: 'checkbox'; id: string; label: string; checked: boolean }
  | Group
  | Messages
  | Composer;

export interface Form {
  blocks: Block[];
  centred: boolean;
}

export interface Page {
  language: string;
  right_to_left: boolean;
  study: string;
  progress: number | null;
  progress_words: string;
  place: string;
  attempts: number;
  main: Form;
  editing: boolean;
  brief: Form;
  chat: Form;
  way_on: Form;
  banner: Form;
  work: string;
  footer: Form;
  dialog: Form;
  notices: Form;
  facts: Record<string, string>;
}

export interface Act {
  control: string;
  choice?: string;
  number?: number;
  text?: string;
  keystrokes?: number;
}

export const takeBack = '(clear)';
export const leftField = '(left)';
export const stepUp = '(up)';
export const escape = '(escape)';
export const controlOf = (field: Field): string => `answer/${field.id}`;
