// A craft's editor that is part of the browser's page. The client's side of it is model/page_bridge.hpp.

export interface PageEditor {
  /** Is given whatever its bridge has for news. */
  hear(news: unknown): void;
  focus(): void;
  destroy(): void;
}

/** `send` goes to the bridge. Once the editor is mounted, it hears what came of a message before `send` returns. */
export type Mount = (element: HTMLElement, send: (message: unknown) => void) => PageEditor;
