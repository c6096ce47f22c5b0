import type { ReportData } from '../../analysis/report-data.js';
import type { ItemRow } from '../../analysis/top-items.js';
import { sum } from '../../base/numbers.js';
import { type Fate, fates } from '../../interests/judge.js';
import { counted, grouped } from '../../text/counts.js';
import { barred, type Content, html, note, nothing, type TableColumn, table } from '../html.js';
import { percent, shortened } from '../words.js';
import { visitColumns } from './visit-columns.js';

const FATES: Readonly<Record<Fate, readonly [name: string, meaning: string]>> = {
  by_behaviour: ['Removed by behaviour', 'A kind of action that says little, such as a landing page'],
  further_page: ['Joined to an earlier page', 'Further pages of an item that was being read'],
  by_interest: ['Removed by interest', 'A passing look, or a search that led nowhere'],
  kept: ['Kept', 'What readers cared about'],
};

function filtersPart({ quality: { interests }, subject }: ReportData): Content {
  if (!interests) {
    return note(
      html`Every visit counts here. To leave out passing clicks, set <code>interests: { enabled: true }</code> and run <code>carrel rebuild</code>.`,
    );
  }
  const all = sum(Object.values(interests.fates));
  const columns: TableColumn<Fate>[] = [
    { head: 'Filter', cell: (fate) => FATES[fate][0] },
    {
      head: 'Requests',
      cell: (fate) => barred(grouped(interests.fates[fate]), interests.fates[fate], all),
      kind: 'number bar',
    },
    { head: 'Share', cell: (fate) => percent(interests.fates[fate], all), kind: 'number' },
    { head: 'Which are', cell: (fate) => FATES[fate][1], kind: 'aside' },
  ];
  const whose = (subject.database ?? subject.group) === undefined ? '' : ', of all readers and databases';
  return [
    table(`What the filters did with ${counted(all, 'request')} for an item or a search${whose}`, columns, fates),
    interests.daysWithout > 0 &&
      note(
        html`Not counted here: ${counted(interests.daysWithout, 'day')} built without interests. <code>carrel rebuild</code> makes all days alike.`,
      ),
  ];
}

export function itemsSection(data: ReportData): Content {
  const { topItems, quality, subject, settings } = data;
  const columns: TableColumn<ItemRow>[] = [
    {
      head: 'Item',
      cell: ({ title, item_id }) => (title ? html`${shortened(title, 160)}<small>${item_id}</small>` : item_id),
    },
    ...visitColumns(topItems),
    { head: 'From', cell: ({ database_name }) => database_name ?? '–', kind: 'aside' },
  ];
  return [
    topItems.length === 0
      ? nothing('There is no item to show.')
      : html`<div class="titles">${table(quality.interests ? 'The items of most interest' : 'The most visited items', columns, topItems)}</div>`,
    subject.group && note(`An item is shown only if ${settings.minGroup} or more of the group's visitors reached it.`),
    topItems.some(({ title }) => !title) &&
      note(
        html`An item shows its id until its title is loaded with <code>carrel load items FILE</code>, or found by <code>carrel resolve</code>.`,
      ),
    filtersPart(data),
  ];
}
