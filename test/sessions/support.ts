import { itGives } from '../support/cases.js';
import { after, line } from '../support/logs.js';
import { TIDAL, withTidalPress } from '../support/tidal-press.js';

/** Seconds from the logs' start to the next midnight. */
export const MIDNIGHT = 15 * 3600;

/** A line for a path at Tidal Press. */
export const at = (second, path, status = 200, more = {}) =>
  line({ at: after(second), url: `https://${TIDAL}${path}`, status, ...more });

/** Makes cases that expect one value of `column` for each line, in time order. */
export const expecting =
  (column) =>
  (log, ...values) => ({ log, rows: values.map((value) => ({ [column]: value })) });

export const atTidalPress = (cases) => itGives(cases, {}, { catalog: withTidalPress });
