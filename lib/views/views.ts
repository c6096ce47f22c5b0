import { costViews } from './cost-views.js';
import { interestViews } from './interest-views.js';
import { itemViews } from './item-views.js';
import { readerViews } from './reader-views.js';
import { renewalViews } from './renewal-views.js';
import { titleViews } from './title-views.js';
import { trafficViews } from './traffic-views.js';
import { vendorViews } from './vendor-views.js';
import type { View } from './view.js';

export type { View } from './view.js';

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
