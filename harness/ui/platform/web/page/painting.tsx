// What every part of the painter shares.

import { createContext } from 'preact';
import { useContext, useMemo } from 'preact/hooks';
import type { Act } from './form';

export interface Painting {
  act(act: Act): void;
  html(markdown: string): string;
  /** Puts a craft's editor in that place, and returns what takes it away. */
  mount(craft: string, place: HTMLElement): () => void;
}

export const PaintingContext = createContext<Painting>({ act: () => undefined, html: () => '', mount: () => () => undefined });
export const useAct = (): Painting['act'] => useContext(PaintingContext).act;
export const useMount = (): Painting['mount'] => useContext(PaintingContext).mount;

/** Each heading is `lower` levels below the one that the researcher wrote. */
export function Markdown({ text, lower = 0 }: { text: string; lower?: number }) {
  const { html } = useContext(PaintingContext);
  const __html = useMemo(() => html(text).replace(/<(\/?)h([1-6])>/g, (_, slash, level) => `<${slash}h${Math.min(Number(level) + lower, 6)}>`), [text, lower]);
  return text ? <div class="prose" dir="auto"  dangerouslySetInnerHTML={{ __html }} /> : null;
}

/** An act for what a text field now holds. */
export function typing(control: string, event: Event & { currentTarget: { value: string } }): Act {
  const pasted = event instanceof InputEvent && /^insertFrom(Paste|Drop|Yank)/.test(event.inputType);
  return { control, text: event.currentTarget.value, keystrokes: pasted ? 0 : 1 };
}
