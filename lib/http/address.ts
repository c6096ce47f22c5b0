import { detach } from '../base/memo.js';

/** The whole http or https URL that `link` leads to, without its fragment or a login. Undefined for anything else. */
export function webAddress(link: string, base?: string): string | undefined {
  let url: URL;
  try {
    url = new URL(link, base);
  } catch {
    return undefined;
  }
  if (url.protocol !== 'http:' && url.protocol !== 'https:') return undefined;
  if (url.username || url.password) Object.assign(url, { username: '', password: '' });
  const fragment = url.href.indexOf('#');
  return detach(fragment < 0 ? url.href : url.href.slice(0, fragment));
}

/** The origin of a URL that `webAddress` returned. It cuts the text, which spares parsing it again. */
export const originOf = (url: string): string => url.slice(0, url.indexOf('/', 'https://'.length));
