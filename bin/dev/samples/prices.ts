// Every price here is made up. The well-used journals cost less than their loans would, and the others more.
import { stringify } from 'csv-stringify/sync';
import { numbersOf } from './titles.js';

const PRICES = {
  'Sample Journal of Soil and Climate': '$2,950.00',
  'Sample Science Weekly': '$1,890.00',
  'Cahiers d’exemple': '$310.00',
  'Sample Letters in Tidal Energy': '$1,420.00',
  'Sample Review of Night Nursing': '$860.00',
  'Sample Reviews in Sleep': '$2,240.00',
  'Annales d’exemple': '$180.00',
  'Sample Family Firm Quarterly': 'on request',
};

/** The text of the sample's price list, laid out as an agent's. */
export function priceList(): string {
  const rows = Object.entries(PRICES).map(([title, price]) => {
    const { print, online } = numbersOf(title);
    return [title, print, online, 'FY26', price];
  });
  return stringify([['Title', 'Print ISSN', 'eISSN', 'Year', 'List price'], ...rows]);
}
