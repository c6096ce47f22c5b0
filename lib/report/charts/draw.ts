import { type PlotOptions, plot } from '@observablehq/plot';
import { parseHTML } from 'linkedom';
import { type Content, Html, html } from '../html.js';
import type { KeyEntry } from './palette.js';

const WIDE = 860;
const NARROW = 340;

interface SvgElement {
  readonly outerHTML: string;
  setAttribute(name: string, value: string): void;
  removeAttribute(name: string): void;
  remove(): void;
  querySelectorAll(selector: string): Iterable<SvgElement>;
}

/** A chart as inline SVG. To a screen reader it is one image, which `label` describes. */
export function draw(label: string, options: PlotOptions): Html {
  const { document } = parseHTML('<html></html>') as unknown as Pick<PlotOptions, 'document'>;
  const svg = plot({ ...options, document, style: { fontSize: '12px' } }) as unknown as SvgElement;
  for (const part of svg.querySelectorAll('[aria-label]')) part.removeAttribute('aria-label');
  for (const style of svg.querySelectorAll('style')) style.remove();
  svg.setAttribute('role', 'img');
  svg.setAttribute('aria-label', label);
  return new Html(svg.outerHTML);
}

/**
 * Draws a chart twice, for wide and for narrow screens, because text that shrinks to a phone's width cannot be read.
 */
export function figure(chart: (width: number, isNarrow: boolean) => Html, caption: Content): Html {
  return html`<figure><div class="wide">${chart(WIDE, false)}</div><div class="narrow">${chart(NARROW, true)}</div>
<figcaption>${caption}</figcaption></figure>`;
}

export const swatch = (colour: string): Html => html`<span class="swatch" style="background:${colour}"></span>`;

export const key = (entries: readonly KeyEntry[]): Content =>
  entries.map(({ colour, label }) => html`<span class="key">${swatch(colour)} ${label}</span> `);
