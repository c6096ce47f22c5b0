import type { VNode } from 'preact';
import { grouped } from '../../../../text/counts.js';
import type { Amount } from '../../figures/amount.js';

export interface Tile {
  readonly name: string;
  readonly meaning?: string;
  readonly value: Amount | string;
}

/** A figure, with any words that qualify it set more quietly. */
export function Figure({
  value,
  format = grouped,
}: {
  value: Amount | string;
  format?: (count: number) => string;
}): VNode {
  if (typeof value !== 'object') return <>{typeof value === 'number' ? format(value) : value}</>;
  if ('missing' in value) return <span class="quiet">{value.missing}</span>;
  return (
    <>
      <span class="quiet">at least</span> {format(value.atLeast)}
    </>
  );
}

export const Tiles = ({ tiles }: { tiles: readonly Tile[] }): VNode => (
  <dl class="tiles">
    {tiles.map(({ name, meaning, value }) => (
      <div key={name} title={meaning}>
        <dt>{name}</dt>
        <dd>
          <Figure value={value} />
        </dd>
      </div>
    ))}
  </dl>
);
