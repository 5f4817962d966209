// A whole page: where each form goes, and where the keyboard is.

import { useLayoutEffect, useRef } from 'preact/hooks';
import { Blocks } from './blocks';
import { type Form, type Page, escape } from './form';
import { useAct, useMount } from './painting';
import { focusEditor } from './work';

const has = (form: Form): boolean => form.blocks.length > 0;

export function headingOf({ blocks: [first] }: Form): string {
  if (first?.kind === 'prose') return /^#+ +(.*)/m.exec(first.markdown)?.[1] ?? '';
  return first?.kind === 'heading' ? first.text : '';
}

function Dialog({ form }: { form: Form }) {
  const act = useAct();
  const box = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = box.current;
    dialog?.showModal();
    // It may have come in the middle of typing, and the next key must not press its button.
    dialog?.focus();
    return () => dialog?.close();
  }, []);
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key !== 'Escape' || event.isComposing) return;
    event.preventDefault();
    act({ control: escape });
  };
  // Only the client closes it, but a browser does so itself at a second Escape.
  const reopen = () => box.current?.isConnected && !box.current.open && box.current.showModal();
  return (
    <dialog ref={box} tabIndex={-1} aria-label={headingOf(form)} onKeyDown={onKeyDown} onCancel={(event) => event.preventDefault()} onClose={reopen}>
      <Blocks form={form} />
    </dialog>
  );
}

/** After a button beside the chat's field, typing goes on there. */
function backToDraft({ target, currentTarget }: MouseEvent & { currentTarget: HTMLElement }): void {
  if (target instanceof Element && target.closest('.buttons')) currentTarget.querySelector('textarea')?.focus();
}

function Work({ craft, title }: { craft: string; title: string }) {
  const mount = useMount();
  const place = useRef<HTMLElement>(null);
  useLayoutEffect(() => (place.current ? mount(craft, place.current) : undefined), [craft]);
  return <section data-inlay="work" ref={place} aria-label={title} />;
}

function Main({ page, keepsScroll }: { page: Page; keepsScroll: boolean }) {
  const main = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (!keepsScroll) scrollTo(0, 0);
    if (page.editing) focusEditor();
    else main.current?.focus({ preventScroll: true });
  }, []);
  useLayoutEffect(() => {
    const first = page.attempts > 0 ? main.current?.querySelector<HTMLElement>('.amiss') : null;
    first?.scrollIntoView({ block: 'center' });
    (first?.querySelector<HTMLElement>('input:checked:enabled') ?? first?.querySelector<HTMLElement>(':enabled:is(input, textarea, button)') ?? first)?.focus({ preventScroll: true });
  }, [page.attempts]);
  const titled = page.main.blocks[0]?.kind === 'heading' || page.main.blocks.some((block) => block.kind === 'prose' && /^# /m.test(block.markdown));
  return (
    <main ref={main} tabIndex={-1} class={page.main.centred ? 'centred' : undefined} aria-label={headingOf(page.main) || page.study}>
      {!titled && <h1 class="unseen">{page.study}</h1>}
      <Blocks form={page.main} level={1} />
      {page.editing && (
        <>
          <section data-inlay="brief" tabIndex={0} aria-label={headingOf(page.brief)}><Blocks form={page.brief} /></section>
          {page.work && <Work craft={page.work} title={headingOf(page.main)} />}
          {has(page.chat) && <section data-inlay="chat" aria-label={headingOf(page.chat)} onClick={backToDraft}><Blocks form={page.chat} /></section>}
          <div data-inlay="way_on"><Blocks form={page.way_on} /></div>
        </>
      )}
    </main>
  );
}

/** `keepsScroll` is for a consent form that was being read before the client was there. */
export function WholePage({ page, keepsScroll }: { page: Page; keepsScroll: boolean }) {
  return (
    <>
      <header>
        <p dir="auto">{page.study}</p>
        {page.progress !== null && <label><small class="quiet" dir="auto">{page.progress_words}</small> <progress value={page.progress} /></label>}
      </header>
      <Main key={page.place} page={page} keepsScroll={keepsScroll} />
      <footer>
        {has(page.banner) && <div class="banner"><Blocks form={page.banner} /></div>}
        <div class="rights"><Blocks form={page.footer} /></div>
        <div class="notices" role="status"><Blocks form={page.notices} /></div>
      </footer>
      {has(page.dialog) && <Dialog key={headingOf(page.dialog)} form={page.dialog} />}
    </>
  );
}
