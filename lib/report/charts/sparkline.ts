import { areaY, lineY } from '@observablehq/plot';
import type { Html } from '../html.js';
import { draw } from './draw.js';
import { BLUES } from './palette.js';

export function sparkline(points: readonly number[]): Html {
  return draw(`Uses over time: ${points.join(', ')}`, {
    width: 96,
    height: 22,
    margin: 2,
    axis: null,
    y: { domain: [0, Math.max(1, ...points)] },
    marks: [areaY(points, { fill: BLUES[0] }), lineY(points, { stroke: BLUES[2], strokeWidth: 1.5 })],
  });
}
