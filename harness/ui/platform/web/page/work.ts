// Keeps the editor that is part of the page, if there is one, in step with the client.

import type { PageEditor } from '../../../../editors/common/page_editor';
import { editors } from '../../../../editors/editors';
import type { App } from './client';
import { keys } from './elements';

let mounted: { element: HTMLElement; editor: PageEditor } | undefined;

export function passNews(app: App): void {
  const news = mounted && app.workNews();
  if (news) mounted?.editor.hear(JSON.parse(news));
}

/** Returns what unmounts it. */
export function mountWork(app: App, craft: string, element: HTMLElement): () => void {
  const mount = editors[craft];
  if (!mount) throw new Error(`editors.ts has no editor for the craft ${craft}.`);
  app.openWork();
  const editor = mount(element, (message) => {
    app.hearWork(JSON.stringify(message));
    passNews(app);
  });
  mounted = { element, editor };
  passNews(app);
  return () => {
    if (mounted?.editor === editor) mounted = undefined;
    editor.destroy();
  };
}

export const editorHasFocus = (): boolean => document.activeElement === keys || Boolean(mounted?.element.contains(document.activeElement));

export const focusEditor = (): void => (mounted ? mounted.editor.focus() : keys.focus({ preventScroll: true }));
