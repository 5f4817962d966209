// The questions of a questionnaire.

import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { type Choice, type Field, type Group, controlOf, leftField, stepUp, takeBack } from './form';
import { Markdown, typing, useAct } from './painting';

interface Of {
  field: Field;
}

/** The ids of a field's parts, by which its controls name them. */
const part = (field: Field, name: string): string => `${name}-${field.id}`;

function described(field: Field) {
  return { 'aria-describedby': `${part(field, 'about')} ${part(field, 'problem')}`, 'aria-invalid': Boolean(field.problem) };
}

function Input({ field, choice, type }: Of & { choice: Choice; type: 'radio' | 'checkbox' }) {
  const act = useAct();
  const control = controlOf(field);
  return (
    <input
      type={type}
      name={control}
      checked={choice.place > 0}
      data-item={`${control}/${choice.id}`}
      onChange={() => act({ control, choice: choice.id })}
    />
  );
}

function Typed({ field, labelledBy = part(field, 'label') }: Of & { labelledBy?: string }) {
  const act = useAct();
  const control = controlOf(field);
  const common = {
    ...described(field),
    value: field.typed,
    dir: 'auto' as const,
    autocomplete: 'off',
    'aria-labelledby': labelledBy,
    'aria-required': field.required && field.choices.length === 0,
    'data-item': `${control}/field`,
    onInput: (event: Event & { currentTarget: { value: string } }) => act(typing(control, event)),
    // Not at once, since a message that appears would move whatever is being clicked.
    onBlur: (event: FocusEvent) => event.relatedTarget instanceof HTMLElement && event.relatedTarget.matches(':active') || act({ control, choice: leftField }),
  };
  if (field.shape === 'paragraphs') return <textarea rows={4} {...common} />;
  return <input type="text" class={field.shape} inputMode={field.shape === 'number' ? 'decimal' : 'text'} {...common} />;
}

function OptionWords({ field, choice }: Of & { choice: Choice }) {
  return (
    <div>
      <span id={part(field, `option-${choice.id}`)}>{choice.label}</span>
      {choice.description && <small> {choice.description}</small>}
      <Markdown text={choice.media} />
    </div>
  );
}

function Options({ field, choices, type }: Of & { choices: Choice[]; type: 'radio' | 'checkbox' }) {
  return choices.map((choice) => (
    <div class="option" key={choice.id}>
      <label>
        <Input field={field} choice={choice} type={type} />
        <OptionWords field={field} choice={choice} />
      </label>
      {choice.write_in && <Typed field={field} labelledBy={part(field, `option-${choice.id}`)} />}
    </div>
  ));
}

function Ranking({ field }: Of) {
  const act = useAct();
  const control = controlOf(field);
  return field.choices.map((choice) => (
    <button type="button" class="ranked" key={choice.id} aria-pressed={choice.place > 0} data-item={`${control}/${choice.id}`} onClick={() => act({ control, choice: choice.id })}>
      <span class="place">{choice.place || ''}</span>
      <OptionWords field={field} choice={choice} />
    </button>
  ));
}

function Points({ field, children }: Of & { children?: ComponentChildren }) {
  const poles = field.shape === 'between_poles';
  const pole = (words?: string) => poles && <span class="pole" aria-hidden>{words}</span>;
  return (
    <div class={poles ? 'poles' : undefined}>
      {pole(field.labels[0])}
      <div class="points">
        {field.choices.map((point) => (
          <label key={point.id}>
            <Input field={field} choice={point} type="radio" />
            <span class="point">{point.label}</span>
            <small class={poles ? 'unseen' : undefined}> {point.description}</small>
          </label>
        ))}
        {children}
      </div>
      {pole(field.labels[1])}
    </div>
  );
}

function Slider({ field }: Of) {
  const act = useAct();
  const control = controlOf(field);
  const [held, hold] = useState<number | null>(null);
  const number = held ?? field.number;
  const give = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    act({ control, number: currentTarget.valueAsNumber });
    hold(null);
  };
  const begin = (event: KeyboardEvent) => {
    if (number !== null || !/^(Arrow| $)/.test(event.key)) return;
    event.preventDefault();
    act({ control, choice: stepUp });
  };
  return (
    <div class="slider">
      <div class="track" data-item={`track/${field.id}`}>{Array.from({ length: field.ticks }, () => <span />)}</div>
      <input
        type="range"
        class={number === null ? 'untouched' : undefined}
        min={field.min}
        max={field.max}
        step={field.step || 'any'}
        value={number ?? (field.min + field.max) / 2}
        aria-labelledby={`${part(field, 'label')} ${part(field, 'ends')}`}
        aria-valuetext={field.spoken}
        data-item={`${control}/slider`}
        {...described(field)}
        onInput={({ currentTarget }) => hold(currentTarget.valueAsNumber)}
        onChange={give}
        onClick={give}
        onKeyDown={begin}
      />
      <div class="ends" id={part(field, 'ends')}>{field.labels.map((label) => <small>{label} </small>)}</div>
    </div>
  );
}

function Control({ field }: Of) {
  switch (field.shape) {
    case 'points':
    case 'between_poles':
      return <Points field={field} />;
    case 'slider':
      return <Slider field={field} />;
    case 'one_of':
    case 'side_by_side':
    case 'any_of':
      return <div class={field.shape}><Options field={field} choices={field.choices} type={field.shape === 'any_of' ? 'checkbox' : 'radio'} /></div>;
    case 'in_order':
      return <Ranking field={field} />;
    case 'number':
    case 'line':
    case 'paragraphs':
      return <Typed field={field} />;
  }
}

/** In a matrix, the ways out are further columns. */
function Row({ field }: Of) {
  return (
    <Points field={field}>
      {field.ways_out.map((way) => (
        <label key={way.id} class="way">
          <Input field={field} choice={way} type="radio" />
          <span class="point" />
          <small>{way.label}</small>
        </label>
      ))}
    </Points>
  );
}

function Question({ field, inRow }: Of & { inRow: boolean }) {
  const act = useAct();
  const oneOf = field.choices.length > 0 && field.shape !== 'any_of' && field.shape !== 'in_order';
  return (
    <fieldset
      class={`question${field.problem ? ' amiss' : ''}`}
      disabled={field.locked}
      tabIndex={-1}
      aria-labelledby={part(field, 'label')}
      {...(oneOf ? { role: 'radiogroup', 'aria-required': field.required, ...described(field) } : { 'aria-describedby': described(field)['aria-describedby'] })}
    >
      <div class="statement">
        <p id={part(field, 'label')} class={field.label_shown ? 'label' : 'unseen'}>{field.label}</p>
        <div id={part(field, 'about')}>{[field.description, field.hint].map((words) => words && <p class="quiet">{words}</p>)}</div>
        <Markdown text={field.media} />
        <div id={part(field, 'problem')}>
          {field.problem && <p class="danger problem" data-item={`problem/${field.id}`}>{field.problem}</p>}
          <Markdown text={field.feedback} lower={1} />
        </div>
      </div>
      {inRow ? <Row field={field} /> : <Control field={field} />}
      {!inRow && <Options field={field} choices={field.ways_out} type="radio" />}
      {field.clear && (
        <button type="button" class="quiet" onClick={({ currentTarget }) => {
          currentTarget.closest('fieldset')?.focus(); // The button is about to go.
          act({ control: controlOf(field), choice: takeBack });
        }}>{field.clear}</button>
      )}
    </fieldset>
  );
}

export function Questions({ group: { fields, columns } }: { group: Group }) {
  const inRows = columns.length > 0 && fields[0]?.shape === 'points';
  return (
    <div class={inRows ? 'card matrix' : 'card'} dir="auto" style={{ '--columns': columns.length }}>
      {inRows && <div class="headings" aria-hidden>{columns.map((heading) => <small>{heading}</small>)}</div>}
      {fields.map((field) => <Question key={field.id} field={field} inRow={inRows} />)}
    </div>
  );
}
