import { costViews } from './columns/cost-views.js';
import { interestViews } from './columns/interest-views.js';
import { itemViews } from './columns/item-views.js';
import { readerViews } from './columns/reader-views.js';
import { renewalViews } from './columns/renewal-views.js';
import { titleViews } from './columns/title-views.js';
import { trafficViews } from './columns/traffic-views.js';
import { vendorViews } from './columns/vendor-views.js';
import type { View } from './columns/view.js';

export type { View } from './columns/view.js';

/** All the views, in their order of creation: a view may read those before it. */
export const views: readonly View[] = [
  ...trafficViews,
  ...readerViews,
  ...costViews,
  ...itemViews,
  ...titleViews,
  ...vendorViews,
  ...renewalViews,
  ...interestViews,
];
