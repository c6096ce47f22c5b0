import escapeHtml from 'escape-html';

/** Text that is already HTML. Anything else is escaped on its way into a page. */
export class Html {
  constructor(readonly markup: string) {}
}

export type Content = Html | string | number | false | null | undefined | readonly Content[];

function markupOf(content: Content): string {
  if (content instanceof Html) return content.markup;
  if (Array.isArray(content)) return content.map(markupOf).join('');
  return content === false || content === null || content === undefined ? '' : escapeHtml(String(content));
}

export function html(parts: TemplateStringsArray, ...values: Content[]): Html {
  return new Html(parts.map((part, index) => part + markupOf(values[index])).join(''));
}

export interface TableColumn<Row> {
  readonly head: string;
  readonly cell: (row: Row) => Content;
  /** The cells' CSS classes: `number` aligns them to the right, and `aside` sets words off from the numbers before them. */
  readonly kind?: string;
}

/** A phone has room for this many columns. A wider table shows each row there as a card, with its cells labelled. */
const PHONE_COLUMNS = 4;

/** Writes a table whose first column holds the rows' headers. */
export function table<Row>(caption: string, columns: readonly TableColumn<Row>[], rows: readonly Row[]): Html {
  const isStacked = columns.length > PHONE_COLUMNS || columns.some(({ kind }) => kind === 'aside');
  const cells = (row: Row): Html[] =>
    columns.map(({ head, cell, kind }, index) =>
      index === 0
        ? html`<th scope="row">${cell(row)}</th>`
        : html`<td class="${kind}"${isStacked && html` data-label="${head}"`}>${cell(row)}</td>`,
    );
  return html`<table${isStacked && html` class="stacked"`}><caption>${caption}</caption>
<thead><tr>${columns.map(({ head, kind }) => html`<th scope="col" class="${kind}">${head}</th>`)}</tr></thead>
<tbody>${rows.map((row) => html`<tr>${cells(row)}</tr>\n`)}</tbody></table>`;
}

export const note = (content: Content): Html => html`<p class="note">${content}</p>`;

/** A note that stands in place of a section's data when there is none. */
export const nothing = (content: Content): Html => html`<p class="nothing">${content}</p>`;

/** A number, beside a bar that shows its share of `most`. */
export function barred(text: string, value: number, most: number): Html {
  const share = ((100 * value) / (most || 1)).toFixed(1);
  return html`<span class="barred"><span class="track"><span style="width:${share}%"></span></span><span>${text}</span></span>`;
}
