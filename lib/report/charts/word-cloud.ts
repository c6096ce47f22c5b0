import CloudLayout from 'd3-cloud';
import type { TermRow } from '../../analysis/report-queries.js';
import { type Html, html } from '../html.js';
import { shortened } from '../words.js';
import { boxCanvas, widthOf } from './box-canvas.js';

const COLOURS = ['#123f73', '#2b6ca8', '#57606a'];
const SMALLEST = 12;

/** Draws search terms as a cloud. `terms` must come the commonest first. A word that finds no room is left out. */
export function wordCloud(terms: readonly TermRow[], width: number, isNarrow: boolean): Html {
  const shown = terms.slice(0, isNarrow ? 36 : undefined);
  const [most = 1, least = 1] = [shown[0]?.searches, shown.at(-1)?.searches];
  const largest = isNarrow ? 34 : 56;
  const layout = new CloudLayout()
    .canvas(boxCanvas)
    .size([width, 340])
    .overflow(false)
    // A fixed number in place of chance makes the same terms give the same picture.
    .random(() => 0.5);
  const placed = shown.flatMap(({ term, searches }, rank) => {
    const word = shortened(term, 24);
    const share =
      most === least ? 0.4 : (Math.sqrt(searches) - Math.sqrt(least)) / (Math.sqrt(most) - Math.sqrt(least));
    const size = Math.floor(Math.min(SMALLEST + share * (largest - SMALLEST), (width - 20) / widthOf(word, 1)));
    const sprite = layout.getSprite(word, { size, padding: 3, rotate: 0, font: 'sans-serif' });
    const place = sprite && layout.place(sprite);
    return place
      ? { word, size, x: place.x, y: place.y, colour: COLOURS[Math.floor((COLOURS.length * rank) / shown.length)] }
      : [];
  });
  const top = Math.min(0, ...placed.map(({ y, size }) => y - size));
  const height = Math.ceil(Math.max(0, ...placed.map(({ y, size }) => y + size / 2)) - top);
  const words = placed.map(
    ({ word, size, x, y, colour }) =>
      html`<text x="${x}" y="${y}" font-size="${size}" fill="${colour}" textLength="${widthOf(word, size).toFixed(1)}" lengthAdjust="spacingAndGlyphs">${word}</text>`,
  );
  return html`<svg class="cloud" role="img" aria-label="Word cloud of search terms" width="${width}" height="${height}" viewBox="${-width / 2} ${top} ${width} ${height}" text-anchor="middle">${words}</svg>`;
}
