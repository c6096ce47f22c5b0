import type { Feed } from '../config/config.js';
import { SpanMemo } from '../log/span-memo.js';
import { userPattern } from '../text/user-pattern.js';
import type { Unwrapped } from '../url/unwrap.js';

/**
 * The extensions of scripts, styles, images and fonts. Documents, data, sound and video are content, and are not
 * listed.
 */
export const assetExtensions: readonly string[] = [
  ...['js', 'mjs', 'css', 'map', 'wasm', 'swf', 'htc', 'webmanifest', 'bcmap'],
  ...['png', 'jpg', 'jpeg', 'gif', 'svg', 'ico', 'cur', 'webp', 'avif', 'bmp'],
  ...['woff', 'woff2', 'ttf', 'otf', 'eot'],
];

export function assetFilter(settings: Feed['assets']): (url: Unwrapped) => boolean {
  if (!settings) return () => false;
  const extensions = new Set([...assetExtensions, ...settings.extensions]);
  const longest = Math.max(...[...extensions].map((extension) => Buffer.byteLength(extension)));
  const patterns = settings.patterns.map((source) => userPattern(source));
  const isListed = new SpanMemo((extension) => extensions.has(extension.toLowerCase()));
  return (url) => {
    const length = url.extensionEnd - url.extensionStart;
    if (length > 0 && length <= longest && isListed.get(url.block, url.extensionStart, url.extensionEnd)) return true;
    // A pattern is tried on the path and on the whole URL, so that `^/static/` and `^https://cdn\.` both work.
    for (const pattern of patterns) if (pattern.test(url.rest) || pattern.test(url.origin.text + url.rest)) return true;
    return false;
  };
}
