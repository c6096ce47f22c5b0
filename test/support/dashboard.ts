import { gunzipSync } from 'node:zlib';
import type { DashboardData } from '../../lib/analysis/dashboard/data.js';

/** The data that a dashboard's file holds. */
export function dataOf(html: string): DashboardData {
  const [, base64] = html.match(/<script id="data"[^>]*>([^<]*)<\/script>/);
  return JSON.parse(gunzipSync(Buffer.from(base64, 'base64')).toString());
}
