import type { VNode } from 'preact';
import { monthName } from '../../../words.js';
import { fiscalYearsOf } from '../../figures/scope.js';
import { useDashboard } from '../context.js';
import { type Option, Select } from './controls.js';

/** The period and the subject, which apply to every page. */
export function Filters(): VNode | null {
  const { data, scope, state } = useDashboard();
  const { months, year } = scope.period;
  const [first, last] = [months[0], months.at(-1)];
  if (!first || !last) return null;
  const isRange = year === null && (months.length < data.months.length || state.choices.from === first);
  const periods: Option[] = [
    ['', 'All months'],
    ...fiscalYearsOf(data)
      .reverse()
      .map((each): Option => [`${each}`, `Fiscal year ${each}`]),
    ...(isRange ? [['range', 'A range'] as const] : []),
  ];
  const options = data.months.map((month): Option => [month, monthName(month)]);
  return (
    <section class="controls filters" aria-label="Filters">
      <Select
        label="Period"
        value={isRange ? 'range' : `${year ?? ''}`}
        options={periods}
        changes={(value) => ({ year: value, from: null, to: null })}
      />
      <Select
        label="From"
        value={first}
        options={options}
        changes={(from) => ({ year: null, from, to: from.localeCompare(last) > 0 ? from : last })}
      />
      <Select
        label="To"
        value={last}
        options={options}
        changes={(to) => ({ year: null, from: to.localeCompare(first) < 0 ? to : first, to })}
      />
      {data.subjects.length > 0 && (
        <Select
          label="Subject"
          value={scope.subject ?? ''}
          options={[['', 'All subjects'], ...data.subjects.map(({ name }): Option => [name, name])]}
          changes={(subject) => ({ subject })}
        />
      )}
    </section>
  );
}
