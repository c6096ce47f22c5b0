// The name of each figure that a page shows, and the one sentence that explains it.

export interface Metric {
  /** As it heads a column or a tile. */
  readonly name: string;
  readonly meaning: string;
}

const metric = (name: string, meaning: string): Metric => ({ name, meaning });

export const METRICS = {
  use: metric('Uses', 'A use is an item that was viewed in full or downloaded, counted once per session.'),
  item: metric('Items', 'An item is one article, chapter, book or object, however often it was used.'),
  query: metric('Queries', "A query is a search, without further pages, re-sorts, empty forms or a session's repeats."),
  search: metric('Searches', 'A search is any request for results, including further pages and repeats.'),
  denial: metric('Denials', 'A denial is an item that was refused, counted once per session, where the log shows it.'),
  request: metric(
    'Requests',
    'A request is a page or a file that a reader asked for, without images, bots or double clicks.',
  ),
  session: metric('Sessions', "A session is one visitor's run of requests without a long pause."),
  visitor: metric(
    'Visitors',
    'A visitor is a signed-in reader, or else a proxy session or an address, so the visitors of two periods or databases cannot be added.',
  ),
  bulk: metric(
    'Uses in bulk',
    "A use is in bulk if its visitor downloaded more from that database in a day or a session than the library's limit.",
  ),
  vendorUse: metric(
    "Vendor's uses",
    "The vendor's uses are the unique item requests of its COUNTER reports, which include readers who bypass the proxy.",
  ),
  proxyShare: metric("Proxy's share", "The proxy's share is our uses over the vendor's, in the months that both have."),
  loggedDay: metric(
    'Logged days',
    'A logged day has some lines in the logs; use on any other day is unknown, not zero.',
  ),
  coverage: metric(
    'Coverage',
    'Coverage is the share of the days paid for whose logs span some hours, which leaves out a logged day with only a few stray lines.',
  ),
  cost: metric('Cost', 'The cost is what was paid for the whole period of the subscription.'),
  costPerUse: metric(
    'Cost per logged use',
    'The cost per logged use sets the whole cost against the uses in the logs, so it is too high wherever logs are missing.',
  ),
  projectedCostPerUse: metric(
    'Projected cost per use',
    "The projected cost per use is an estimate that sets the covered days' share of the cost against those days' uses, as if term and vacation were alike.",
  ),
  projectedCostPerQuery: metric(
    'Projected cost per query',
    "The projected cost per query is an estimate that sets the covered days' share of the cost against the queries, for an index, which has no full text.",
  ),
  costPerVendorUse: metric(
    "Cost per vendor's use",
    "The cost per vendor's use sets the cost against the vendor's count, projected to the whole period if some months are not reported.",
  ),
  change: metric(
    'Change',
    'Change compares wholly logged months with the same months a year before, or else the last whole month with the one before it.',
  ),
  price: metric('Price', "The price is what a year's subscription to that one title would cost."),
  loanCost: metric(
    'Estimated cost of loans',
    "The cost of loans is an estimate of what a year's interlibrary loans would cost if the title were cancelled.",
  ),
  saving: metric(
    'Estimated saving',
    "The saving is an estimate: the package's cost, less the prices of the titles that are kept and the loans for the rest.",
  ),
  crossing: metric('Crossed', 'A session crossed if no one collection, partner or type covers all its items.'),
} as const satisfies Record<string, Metric>;

export type MetricKey = keyof typeof METRICS;
