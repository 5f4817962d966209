// The blocks of a form.

import { h } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Questions } from './fields';
import type { Block, Button, Composer, Form, Messages } from './form';
import { Markdown, typing, useAct } from './painting';

/** How near its end, in pixels, a list counts as being read there. */
const atTheEnd = 8;

function PushButton({ button }: { button: Button }) {
  const act = useAct();
  return (
    // It is not disabled, which would take the keyboard from it. The second click of a double click was meant for the page before.
    <button type="button" class={button.weight} aria-disabled={!button.enabled} title={button.weight === 'onward' ? undefined : button.label} data-item={button.id} onClick={({ detail }) => detail > 1 || act({ control: button.id })}>
      {button.label}
    </button>
  );
}

function MessageList({ list }: { list: Messages }) {
  const act = useAct();
  const log = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  useLayoutEffect(() => {
    const follow = () => following.current && list.messages.length > 0 && log.current?.scrollTo(0, log.current.scrollHeight);
    following.current ||= Boolean(list.messages.at(-1)?.mine);
    const resized = new ResizeObserver(follow);
    if (log.current) resized.observe(log.current);
    follow();
    return () => resized.disconnect();
  }, [list.messages.length]);
  const noteScroll = ({ currentTarget: box }: { currentTarget: HTMLElement }) => {
    following.current = box.scrollHeight - box.scrollTop - box.clientHeight < atTheEnd;
  };
  return (
    <div class="messages" role="log" aria-label={list.label} tabIndex={0} ref={log} onScroll={noteScroll}>
      {list.messages.length === 0 && <p class="quiet">{list.if_none}</p>}
      {list.messages.map(({ from, time, mine, spans }) => (
        <div>
          <small class={mine ? 'quiet' : 'accent'}>{from} <span class="quiet">{time}</span></small>
          <p dir="auto">
            {spans.map(({ text, link }) => (link ? <button type="button" class="link" data-item={`Link ${link}`} onClick={() => act({ control: list.id, choice: link })}>{text}</button> : text))}
          </p>
        </div>
      ))}
    </div>
  );
}

function MessageField({ composer }: { composer: Composer }) {
  const act = useAct();
  const sendOnEnter = (event: KeyboardEvent) => {
    if (!composer.on_enter || event.key !== 'Enter' || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    act({ control: composer.on_enter });
  };
  return (
    <div class="composer">
      <label>
        <span class={composer.on_enter ? 'unseen' : 'quiet'}>{composer.label}</span>
        <textarea
          dir="auto"
          rows={composer.on_enter ? 1 : 3}
          placeholder={composer.on_enter && composer.label}
          value={composer.text}
          aria-invalid={Boolean(composer.problem)}
          data-item={composer.id}
          onInput={(event) => act(typing(composer.id, event))}
          onKeyDown={sendOnEnter}
        />
      </label>
      <p class="warning" role="status">{composer.problem}</p>
    </div>
  );
}

interface Levels {
  /** Of the form's own heading. */
  level: number;
  headed: boolean;
}

function OneBlock({ block, level, headed }: { block: Block } & Levels) {
  const act = useAct();
  switch (block.kind) {
    case 'heading':
      return h(`h${level}`, { dir: 'auto', class: 'heading' }, block.text);
    case 'words':
      return <p class={block.tone} dir="auto" role={block.announced ? 'alert' : undefined}>{block.text}</p>;
    case 'prose':
      return <Markdown text={block.markdown} lower={headed && /^# /m.test(block.markdown) ? level : level - 1} />;
    case 'buttons':
      return <div class="buttons">{block.buttons.map((button, index) => <PushButton key={index} button={button} />)}</div>;
    case 'group':
      return <Questions group={block} />;
    case 'code':
      return <p class="card code"><span class="quiet">{block.label}</span> <strong dir="ltr">{block.code}</strong></p>;
    case 'roster':
      return (
        <ul class="card roster" aria-live="polite">
          {block.people.map(({ name, role, status, tone }) => <li aria-atomic>{name} <bdi class="accent">{role}</bdi> <span class={tone}>{status}</span></li>)}
        </ul>
      );
    case 'messages':
      return <MessageList list={block} />;
    case 'composer':
      return <MessageField composer={block} />;
    case 'checkbox':
      return (
        <div class="option">
          <label><input type="checkbox" checked={block.checked} data-item={block.id} onChange={() => act({ control: block.id })} />{block.label}</label>
        </div>
      );
  }
}

/** What stays the same when other blocks come and go, so that a control keeps the keyboard. */
function keyOf(block: Block, index: number, all: Block[]): string {
  if (block.kind === 'group') return `group ${block.fields[0]?.id}`;
  return `${block.kind} ${all.slice(0, index).filter(({ kind }) => kind === block.kind).length}`;
}

export function Blocks({ form: { blocks }, level = 2 }: { form: Form; level?: number }) {
  const headed = blocks[0]?.kind === 'heading';
  return blocks.map((block, index) => <OneBlock key={keyOf(block, index, blocks)} block={block} level={level} headed={headed} />);
}
