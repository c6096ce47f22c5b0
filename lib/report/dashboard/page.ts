import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { DashboardData } from '../../analysis/dashboard/data.js';
import { packagePath } from '../../base/package-path.js';
import { Html, html } from '../html.js';
import { style } from '../style.js';

const built = (name: string): string => readFileSync(packagePath('dist', name), 'utf8');

/** Writes the dashboard as one HTML page, which holds its style, its script and its data, and may make no request. */
export function dashboardPage(data: DashboardData): string {
  // Either sequence would change where the browser ends the script. In JavaScript's strings, `\x3c` is the same `<`.
  const script = built('dashboard.js').replace(/<(?=\/script|!--)/gi, '\\x3c');
  const policy = [
    "default-src 'none'",
    `script-src 'sha256-${createHash('sha256').update(script).digest('base64')}'`,
    "style-src 'unsafe-inline'",
    'img-src data:',
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${new Html(policy)}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Library use</title>
<link rel="icon" href="data:,">
<style>${style}${new Html(built('dashboard.css'))}</style>
</head>
<body>
<noscript><p class="nothing">This dashboard needs JavaScript. Save the file and open it in a browser, or ask for Carrel's report, which needs none.</p></noscript>
<div id="dashboard"></div>
<script id="data" type="application/gzip">${gzipSync(JSON.stringify(data)).toString('base64')}</script>
<script>${new Html(script)}</script>
</body>
</html>
`.markup;
}
