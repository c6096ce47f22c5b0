/** The charts' shades of blue, from light to dark. */
export const BLUES: readonly [string, string, string, string] = ['#c6dbef', '#7fb2d9', '#3a7cb8', '#123f73'];
export const COUNT: string = BLUES[2];
/** A month that has logs for only some of its days. */
export const PARTLY_LOGGED: string = BLUES[0];
export const NO_LOGS = '#f3e2c7';
export const BULK = '#c2410c';
export const YEAR_BEFORE = '#1f2328';
export const RULE = '#c9d1d9';
export const MUTED = '#57606a';

/** One entry of a chart's key. */
export interface KeyEntry {
  readonly colour: string;
  readonly label: string;
}
