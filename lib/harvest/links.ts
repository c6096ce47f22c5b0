import type { CheerioAPI } from 'cheerio';
import { webAddress } from '../http/address.js';
import type { HtmlElement } from '../text/visible-text.js';
import type { TextMeter } from './page-budget.js';

const LINKING = 'a[href], area[href], link[rel~=next i], frame[src], iframe[src], meta[http-equiv=refresh i]';
const REFRESH_TARGET = /^[\s\d.]*[;,]\s*(?:url\s*=\s*)?['"]?([^'"]+)/i;

function targetOf({ name, attribs }: HtmlElement): string | undefined {
  if (name === 'meta') return REFRESH_TARGET.exec(attribs.content ?? '')?.[1];
  return name.endsWith('frame') ? attribs.src : attribs.href;
}

/** The web addresses that the page at `url` leads to, each once. */
export function linksOf($: CheerioAPI, url: string, meter?: TextMeter): string[] {
  const base = webAddress($('base[href]').attr('href') ?? '', url) ?? url;
  const links = new Set<string>();
  for (const element of $(LINKING)) {
    const target = targetOf(element);
    const link = target === undefined ? undefined : webAddress(target, base);
    if (link === undefined || links.has(link)) continue;
    meter?.(link);
    links.add(link);
  }
  return [...links];
}
