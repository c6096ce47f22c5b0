import type { ReportData } from '../../analysis/report-data.js';
import { CORE_SHARE, type Concentration, type TitleRow } from '../../analysis/top-titles.js';
import { sum } from '../../base/numbers.js';
import { counted, grouped } from '../../text/counts.js';
import { barred, type Content, html, note, nothing, type TableColumn, table } from '../html.js';
import { percent, shortened } from '../words.js';

function titlesTable(caption: string, rows: readonly TitleRow[], head: string, count: 'uses' | 'denials'): Content {
  const most = rows[0]?.[count] ?? 0;
  const columns: TableColumn<TitleRow>[] = [
    {
      head: 'Title',
      cell: ({ title, issn, isbn }) =>
        html`${shortened(title, 160)}<small>${isbn ? `ISBN ${isbn}` : issn && `ISSN ${issn}`}</small>`,
    },
    { head, cell: (row) => barred(grouped(row[count]), row[count], most), kind: 'number bar' },
    { head: 'On', cell: (row) => row.database_name, kind: 'aside' },
  ];
  return html`<div class="titles">${table(caption, columns, rows)}</div>`;
}

const CONCENTRATION: readonly TableColumn<Concentration>[] = [
  { head: 'Database', cell: (row) => row.database_name },
  {
    head: `Titles that make ${percent(CORE_SHARE)} of its uses`,
    cell: ({ core }) => (core === null ? 'cannot tell' : html`<strong>${grouped(core)}</strong>`),
    kind: 'number',
  },
  { head: 'Titles used', cell: (row) => grouped(row.titles), kind: 'number' },
  { head: 'Uses', cell: (row) => grouped(row.uses), kind: 'number' },
  { head: 'Uses with a title', cell: (row) => percent(row.titled, row.uses), kind: 'number' },
];

export function titlesSection({ titles, databases, daysToRebuild, subject, settings }: ReportData): Content {
  if (!titles) {
    return nothing(
      html`To see which journals and books were used, load title lists with <code>carrel load titles FILE</code>, or run <code>carrel resolve</code>.`,
    );
  }
  if (daysToRebuild > 0) {
    return nothing(
      html`An older Carrel built ${counted(daysToRebuild, 'day')} of this period. Run <code>carrel rebuild</code> to count titles.`,
    );
  }
  const { used, denied, concentration } = titles;
  const [all, titled] = [sum(databases.map((each) => each.uses)), sum(concentration.map((each) => each.titled))];
  return [
    used.length === 0
      ? nothing('There is no used title to show.')
      : titlesTable('The most used titles', used, 'Uses', 'uses'),
    denied.length === 0
      ? nothing('There is no denied title to show.')
      : titlesTable('The most denied titles: what readers wanted and could not get', denied, 'Denials', 'denials'),
    concentration.length > 0 && table("How few titles make most of a database's use", CONCENTRATION, concentration),
    note([
      subject.group
        ? `A title is shown only if ${settings.minGroup} or more of the group's visitors used it, or were denied it. `
        : all > 0 && `${percent(titled, all)} of the databases' uses have a title. `,
      "A use has none if its URL shows no journal or book, or if no loaded list has it, so each title's count is a lower bound.",
    ]),
  ];
}
