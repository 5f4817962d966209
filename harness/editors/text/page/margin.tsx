// What stands beside and under the text: comments, conflicts and the length.

import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Message, Note, Standing } from './messages';

export interface Margin {
  standing: Standing;
  selected: boolean;
  drafting: boolean;
  send(message: Message): void;
  show(note: Note): void;
  beginComment(): void;
  /** With no words, it is dropped. */
  endComment(words: string): void;
}

const longestComment = 10_000;

function Draft({ margin: { standing: { labels }, endComment } }: { margin: Margin }) {
  const field = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => field.current?.focus(), []);
  const add = () => endComment(field.current?.value.trim() ?? '');
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.isComposing || event.shiftKey || !['Enter', 'Escape'].includes(event.key)) return;
    event.preventDefault();
    if (event.key === 'Enter') add();
    else endComment('');
  };
  return (
    <li>
      <textarea ref={field} dir="auto" aria-label={labels.your_comment} maxLength={longestComment} onKeyDown={onKeyDown} />
      <button type="button" onClick={add}>{labels.add}</button>
      <button type="button" class="quiet" onClick={() => endComment('')}>{labels.cancel}</button>
    </li>
  );
}

function Card({ note, margin: { standing, send, show } }: { note: Note; margin: Margin }) {
  const { labels } = standing;
  const mayResolve = note.conflict ? standing.editable : standing.may_comment;
  return (
    <li class={note.conflict ? 'conflict' : undefined}>
      {note.conflict && <p class="warning">{labels.conflict}</p>}
      {note.said.map(({ name, seat, words }, side) => (
        <div key={side} class="said" data-seat={seat}>
          <b>{name}</b>
          <p dir="auto">{words || labels.nothing}</p>
          {note.conflict && mayResolve && <button type="button" onClick={() => send({ type: 'take', note: note.id, side })}>{labels.take}</button>}
        </div>
      ))}
      {mayResolve && <button type="button" onClick={() => send({ type: 'resolve', note: note.id })}>{note.conflict ? labels.keep : labels.resolve}</button>}
      <button type="button" class="quiet" onClick={() => show(note)}>{labels.show}</button>
    </li>
  );
}

export function Margins({ margin }: { margin: Margin }) {
  const { labels, notes, length, may_comment: mayComment } = margin.standing;
  return (
    <>
      {(margin.drafting || notes.length > 0) && (
        <ul class="notes" aria-label={labels.notes}>
          {margin.drafting && <Draft margin={margin} />}
          {notes.map((note) => <Card key={note.id} note={note} margin={margin} />)}
        </ul>
      )}
      <div class="foot">
        <span class="quiet">{length}</span>
        {mayComment && <button type="button" title={labels.comment_help} aria-disabled={!margin.selected} onClick={margin.beginComment}>{labels.comment}</button>}
      </div>
    </>
  );
}
