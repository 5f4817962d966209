// Keeps the document in step with the client's page.

import { render } from 'preact';
import { showCanvas } from './canvas';
import type { App } from './client';
import { uncover } from './cover';
import { element } from './elements';
import type { Act, Page } from './form';
import { WholePage, headingOf } from './page';
import { PaintingContext } from './painting';
import { editorHasFocus, focusEditor, mountWork, passNews } from './work';

/** So that clocks tick. */
const idleIntervalMs = 250;
/** Until then, the cover says enough. */
const unmentionedConnectingMs = 3000;

export class Painter {
  page?: Page;
  /** Whether the client may have another page by now. */
  stale = true;
  #json = '';
  #askedAt = 0;
  #call = '';
  readonly #startedAt = performance.now();
  readonly #root = element('page', HTMLDivElement);
  readonly #painting = {
    act: (act: Act) => this.#act(act),
    html: (markdown: string) => this.app.html(markdown),
    mount: (craft: string, place: HTMLElement) => mountWork(this.app, craft, place),
  };

  constructor(
    private readonly app: App,
    private readonly hasCanvas: boolean,
  ) {
    for (const type of ['pointermove', 'keydown']) addEventListener(type, () => this.#call && this.call(''), true);
    addEventListener('keydown', (event) => event.key === 'F6' && this.#switchFocus(event), true);
  }

  /** Puts words in the title, until the person is back. */
  call(words: string): void {
    this.#call = words;
    document.title = [words || (this.page && headingOf(this.page.main)), this.page?.study].filter(Boolean).join(' - ');
  }

  paintIfDue(): void {
    if (this.stale || performance.now() - this.#askedAt >= idleIntervalMs) this.#paint();
  }

  #act(act: Act): void {
    this.app.act(JSON.stringify({ ...act, place: this.page?.place }));
    passNews(this.app);
    this.#json = ''; // A control may show a change that the client has refused.
    this.#paint();
  }

  #paint(): void {
    const json = this.app.page();
    this.stale = false;
    this.#askedAt = performance.now();
    if (json === this.#json) return;
    const page: Page = JSON.parse(json);
    const first = !this.page?.study;
    if (!page.study && page.facts.screen === 'connecting' && this.#askedAt - this.#startedAt < unmentionedConnectingMs) return;
    if (page.editing && !this.hasCanvas) location.reload(); // A preview has gained an editor.
    this.#json = json;
    this.page = page;
    Object.assign(document.documentElement, { lang: page.language, dir: page.right_to_left ? 'rtl' : 'ltr' });
    const scrolled = scrollY;
    if (first) uncover();
    showCanvas(this.app, page.editing && this.hasCanvas);
    render(
      <PaintingContext.Provider value={this.#painting}>
        <WholePage page={page} keepsScroll={first} />
      </PaintingContext.Provider>,
      this.#root,
    );
    if (first && page.facts.screen === 'consent') scrollTo(0, scrolled);
    this.call(this.#call);
  }

  /** The editor has its own use for Tab, so F6 goes between it and the forms around it. */
  #switchFocus(event: KeyboardEvent): void {
    if (!this.page?.editing) return;
    event.preventDefault();
    if (editorHasFocus()) this.#root.querySelector('main')?.focus({ preventScroll: true });
    else focusEditor();
  }
}
