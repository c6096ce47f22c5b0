import type { LoadedPrices } from '../../../api/load/prices.js';
import { counted, grouped } from '../../../text/counts.js';

export function priceLines({ prices, years, withoutPrice, withoutIssn, matched }: LoadedPrices): string[] {
  return [
    `Loaded ${counted(prices, 'price')} for ${new Intl.ListFormat('en').format(years.map(String))}.`,
    withoutPrice > 0 && `Passed over ${counted(withoutPrice, 'row')} without a price.`,
    withoutIssn > 0 && `Passed over ${counted(withoutIssn, 'row')} without a valid ISSN.`,
    matched !== null && `${grouped(matched)} of ${counted(prices, 'price')} matched a title in the lake.`,
  ].filter((line) => line !== false);
}
