import type { ComponentChildren, VNode } from 'preact';
import { useId, useRef } from 'preact/hooks';
import { type Changes, hashOf, movedTo, refiltered } from '../../state.js';
import { useDashboard } from '../context.js';

/** A link to another page, under the same filters. */
export function Link({ to, choices, children }: { to: string; choices?: Changes; children: ComponentChildren }): VNode {
  return <a href={hashOf(movedTo(useDashboard().state, to, choices))}>{children}</a>;
}

export const DatabaseLink = ({ name }: { name: string }): VNode => (
  <Link to="database" choices={{ name }}>
    {name}
  </Link>
);

export type Option = readonly [value: string, label: string];

interface SelectProps {
  readonly label: string;
  readonly value: string;
  readonly options: readonly Option[];
  readonly changes: (value: string) => Changes;
}

export function Select({ label, value, options, changes }: SelectProps): VNode {
  const { state, go } = useDashboard();
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        value={value}
        onChange={(event) => go(refiltered(state, changes(event.currentTarget.value)), false)}
      >
        {options.map(([each, text]) => (
          <option key={each} value={each}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

interface InputProps {
  readonly label: string;
  /** The choice that holds its text. */
  readonly name: string;
  /** For a number, the one that holds while nothing is typed. */
  readonly usual?: string;
  readonly problem?: string | false;
}

/** A search, or a number. All that is typed in one go is one step for Back. */
export function Input({ label, name, usual, problem }: InputProps): VNode {
  const { state, go } = useDashboard();
  const id = useId();
  const typed = useRef<string>(null);
  const text = state.choices[name] ?? '';
  return (
    <div class={usual === undefined ? 'field search' : 'field amount'}>
      <label for={id}>{label}</label>
      <input
        id={id}
        {...(usual === undefined ? { type: 'search' } : { type: 'text', inputMode: 'decimal' })}
        autocomplete="off"
        maxLength={300}
        value={text || (typed.current === '' ? '' : (usual ?? ''))}
        placeholder={usual}
        aria-invalid={Boolean(problem)}
        aria-describedby={problem ? `${id}-problem` : undefined}
        onInput={({ currentTarget: { value } }) => {
          const replaces = typed.current === text;
          typed.current = value;
          go(refiltered(state, { [name]: value }), replaces);
        }}
        onBlur={() => {
          typed.current = null;
        }}
      />
      {problem && (
        <small id={`${id}-problem`} class="problem" role="alert">
          {problem}
        </small>
      )}
    </div>
  );
}
