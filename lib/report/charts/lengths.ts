import { barY, ruleY, text } from '@observablehq/plot';
import { LENGTH_BANDS, type LengthRow, type Lengths } from '../../analysis/report-queries.js';

import { grouped } from '../../text/counts.js';
import type { Html } from '../html.js';
import { percent } from '../words.js';
import { draw } from './draw.js';
import { BLUES } from './palette.js';

const EDGES = LENGTH_BANDS.map((seconds) => seconds / 60);
const NAMES = [
  `under ${EDGES[0]}`,
  ...EDGES.map((least, at) => (EDGES[at + 1] ? `${least}–${EDGES[at + 1]}` : `${least}+`)),
];

/** Shares are of all the sessions, so they fall short of the whole where some are hidden. */
export function lengthsChart({ bands: rows, sessions: all }: Lengths, width: number): Html {
  const place = { x: ({ band }: LengthRow) => NAMES[band], y: 'sessions' };
  return draw(`Sessions by minutes. ${rows.map((row) => `${place.x(row)}: ${row.sessions}`).join('; ')}`, {
    width,
    height: 220,
    marginTop: 36,
    marginBottom: 40,
    marginLeft: 0,
    marginRight: 0,
    x: { type: 'band', domain: NAMES, label: 'Minutes', tickSize: 0 },
    y: { axis: null },
    marks: [
      barY(rows, { ...place, fill: BLUES[2] }),
      text(rows, {
        ...place,
        text: ({ sessions }) => `${percent(sessions, all)}\n${grouped(sessions)}`,
        dy: -6,
        lineAnchor: 'bottom',
        lineHeight: 1.15,
      }),
      ruleY([0], { stroke: '#c9d1d9' }),
    ],
  });
}
