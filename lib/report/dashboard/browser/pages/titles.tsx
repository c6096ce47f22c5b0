import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { isActive, titleMatcher, titleRows } from '../../figures/titles.js';
import { Input, Select } from '../components/controls.js';
import { Note, Nothing, Page } from '../components/page.js';
import { Table } from '../components/table.js';
import { useDashboard } from '../context.js';
import {
  LOWER_BOUND,
  TITLE_DATABASES,
  TITLE_DENIALS,
  TITLE_USES,
  titleColumns,
  untitledText,
  whyNoTitles,
} from '../parts/titles-table.js';

const COLUMNS = [...titleColumns(), TITLE_USES, TITLE_DENIALS, TITLE_DATABASES];

export function TitlesPage(): VNode {
  const dashboard = useDashboard();
  const { data, scope, state } = dashboard;
  const query = state.choices.find?.trim() ?? '';
  const kind = ['journal', 'book'].find((each) => each === state.choices.kind);
  const all = useMemo(() => titleRows(data.titles, scope), [scope]);
  const noTitles = whyNoTitles(dashboard);
  if (noTitles) return <Page title="Titles">{noTitles}</Page>;
  const matches = titleMatcher(query);
  // A search also finds the titles that had no use within the filters, since that is an answer too.
  const rows = all.filter((row) => (!kind || row.title.kind === kind) && (query ? matches(row.title) : isActive(row)));
  return (
    <Page title="Titles" metrics={['use', 'denial']}>
      <div class="controls">
        <Input label="Find by name, ISSN or ISBN" name="find" />
        <Select
          label="Kind"
          value={kind ?? ''}
          options={[
            ['', 'Journals and books'],
            ['journal', 'Journals'],
            ['book', 'Books'],
          ]}
          changes={(value) => ({ kind: value })}
        />
      </div>
      {rows.length === 0 ? (
        <Nothing>
          {query
            ? 'No title matches. This file may lack titles that nobody asked for, so the library may still hold it.'
            : 'No title was used or denied within these filters. A search also finds those that were not.'}
        </Nothing>
      ) : (
        <Table id="titles" caption="Titles by use" columns={COLUMNS} rows={rows} pageSize={50} />
      )}
      <Note>{LOWER_BOUND + untitledText(dashboard)}</Note>
    </Page>
  );
}
