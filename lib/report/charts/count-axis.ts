import type { ScaleOptions } from '@observablehq/plot';
import { grouped } from '../../text/counts.js';

/** A y axis from zero to `most`, with round and whole ticks, and the margin that their labels need. */
export function countAxis(most: number): { marginLeft: number; y: ScaleOptions & { ticks: number[] } } {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(most / 4)));
  const step = ([1, 2, 5].find((times) => times * power * 4 >= most) ?? 10) * power;
  const ticks = Array.from({ length: Math.floor(most / step) + 1 }, (_, at) => at * step);
  return {
    marginLeft: 12 + 7 * grouped(most).length,
    y: { domain: [0, most], label: null, tickSize: 0, ticks, tickFormat: grouped },
  };
}
