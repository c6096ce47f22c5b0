// What depends on a request's session, as docs/counting.md words it. It shares no code with lib/.

const STEPS = [null, 'search', 'landing', 'view', 'download'];

const isFullText = ({ row }) => row.action === 'view' || row.action === 'download';
const secondsBetween = (earlier, later) => (later.at - earlier.at) / 1000;
const orderOf = ({ at, row, isGood }) =>
  `${at} ${STEPS.indexOf(row.action)} ${Number(isGood)} ${row.action && row.url}`;

/** A hit with all that can be told of it alone. */
function answered(hit) {
  const { page, status, method, success, largest } = hit;
  const isVendors = method !== 'HEAD' && !page.row.via_login;
  const isRedirect = isVendors && [302, 303, 307].includes(status);
  const isRefusal =
    isFullText(page) &&
    ((isVendors && [401, 402, 403].includes(status)) ||
      (page.isRefusal === true && (success || isRedirect)) ||
      (success && status === 200 && largest < page.refusedBelow));
  const isGood = success && !isRefusal;
  const row = {
    ...page.row,
    served: isGood,
    denied: false,
    is_use: false,
    is_denial: false,
    is_query: false,
    sub_database_inferred: false,
    peak_downloads: 0,
  };
  const item = row.item_id ?? row.url;
  return { ...hit, row, item, leg: page.leg ?? 1, isGood, isRefusal, isRedirect: isRedirect && !isRefusal };
}

function fetchFor(hit, fetches) {
  if (hit.leg === 1) return undefined;
  const pause = (fetch) => secondsBetween(fetch.at(-1), hit);
  const hasFile = (fetch) => fetch.some(({ leg, isRefusal }) => leg >= hit.leg && !isRefusal);
  const lastOfItem = fetches
    .flat()
    .filter(({ item }) => item === hit.item)
    .sort((a, b) => a.turn - b.turn)
    .at(-1);
  const own = fetches.find((fetch) => fetch.includes(lastOfItem));
  const isPart = hit.isGood && hit.status !== 200;
  if (own && pause(own) <= 600 && (!hasFile(own) || isPart || pause(own) <= 30)) return own;
  const open = fetches.filter(
    (fetch) => pause(fetch) <= 60 && !hasFile(fetch) && (!hit.row.item_id || fetch.every(({ row }) => !row.item_id)),
  );
  return open.findLast(([first]) => first.at <= hit.at) ?? open.at(-1);
}

function judgeDownloads(hits, note) {
  const downloads = hits.filter(({ row }) => row.action === 'download');
  const legs = downloads.filter(({ isGood, isRedirect, isRefusal }) => isGood || isRedirect || isRefusal);
  const fetches = [];
  const lagged = ({ at, leg }) => at + (leg - 1) * 2000;
  for (const [turn, hit] of legs.sort((a, b) => lagged(a) - lagged(b) || a.leg - b.leg).entries()) {
    const fetch = fetchFor(hit, fetches);
    hit.turn = turn;
    if (fetch) fetch.push(hit);
    else if (!hit.isRefusal) fetches.push([hit]);
  }
  for (const fetch of fetches) {
    const item_id = fetch.find(({ row }) => row.item_id)?.row.item_id ?? null;
    const item = item_id ?? fetch[0].item;
    if (fetch.filter(({ isGood }) => isGood).length > 1) note('legs that count once');
    if (item_id && fetch.some(({ row }) => !row.item_id)) note('legs that take an item');
    for (const hit of fetch) {
      Object.assign(hit.row, { item_id, served: hit === fetch.find(({ isGood }) => isGood) });
      hit.item = item;
    }
  }
  for (const hit of downloads.filter(({ isRedirect, page }) => isRedirect && page.redirects)) {
    hit.row.served = !downloads.some(({ row, item }) => row.served && item === hit.item);
    note(hit.row.served ? 'redirects that are served' : 'redirects of an item that is counted already');
  }
}

function judgeItems(hits, note) {
  const served = hits.filter((hit) => isFullText(hit) && hit.row.served);
  const downloaded = new Set(served.filter(({ row }) => row.action === 'download').map(({ item }) => item));
  for (const hit of served) {
    hit.row.is_use = hit === served.find(({ item }) => item === hit.item);
    if (hit.row.action === 'download') hit.inSession = downloaded.size;
  }
  for (const hit of hits.filter(({ isRefusal }) => isRefusal)) {
    hit.row.denied = !served.some(({ item, row }) => item === hit.item && row.action === hit.row.action);
    hit.row.is_denial = hit === hits.find(({ item, row }) => row.denied && item === hit.item);
    note(hit.row.denied ? 'denials' : 'refusals of an item that was got');
  }
}

function judgeTitles(hits, note) {
  const ofItems = hits.filter(({ row }) => row.action && row.action !== 'search');
  for (const column of ['issn', 'isbn', 'title_key']) {
    for (const hit of ofItems.filter(({ row }) => row[column] === null)) {
      const shown = ofItems.find(({ item, page }) => item === hit.item && page.row[column] !== null);
      if (!shown) continue;
      hit.row[column] = shown.page.row[column];
      note(`requests that take their ${column}`);
      if (shown.at > hit.at) note('titles from a later request');
    }
  }
}

/** No page of the scenarios names both an item and a product. */
function judgeProducts(hits, note) {
  for (const [at, { row, page }] of hits.entries()) {
    if (!page.infers || page.isDiscovery || row.sub_database) continue;
    const entry = hits.slice(0, at).findLast((hit) => hit.page.isDiscovery || hit.page.row.sub_database);
    if (entry?.page.isDiscovery) note('requests after discovery');
    else if (entry) {
      Object.assign(row, { sub_database: entry.row.sub_database, sub_database_inferred: true });
      note('inferred products');
    }
  }
}

function judgeSearches(hits, note) {
  const searches = hits.filter(({ row }) => row.action === 'search');
  const isResults = ({ row, page }) => row.served && page.takesText;
  for (const [at, hit] of searches.entries()) {
    const before = searches
      .slice(0, at)
      .findLast((each) => isResults(each) || (each.isRedirect && each.row.search_text));
    if (!isResults(hit) || !before?.isRedirect || secondsBetween(before, hit) > 60) continue;
    Object.assign(hit.row, { search_text: before.row.search_text, terms: before.row.terms });
    note('result pages that take a text');
  }
  const asked = searches.filter(({ row, page }) => row.served && !page.isFurtherPage);
  const isHidden = ({ row, method }) => !row.search_text && method === 'POST';
  const questionOf = ({ row }) => (row.search_text ? `${row.sub_database} ${row.search_text}` : row.url);
  for (const hit of asked) {
    hit.row.is_query =
      isHidden(hit) || hit === asked.find((each) => !isHidden(each) && questionOf(each) === questionOf(hit));
    if (!hit.row.is_query) note('repeated queries');
  }
}

/** The hits of one session, each with `row`: its page's columns, and those that the session decides. */
export function judged(session, note) {
  const hits = session.map(answered);
  for (const database of new Set(hits.map(({ row }) => row.database_name))) {
    const own = hits.filter(({ row }) => row.database_name === database);
    own.sort((a, b) => (orderOf(a) < orderOf(b) ? -1 : 1));
    for (const judge of [judgeDownloads, judgeTitles, judgeItems, judgeProducts, judgeSearches]) judge(own, note);
  }
  return hits;
}

/** Sets `peak_downloads`, which looks at all of a visitor's sessions, in any feed. */
export function addPeaks(hits) {
  const counted = hits.filter(({ row, inSession }) => row.is_use || inSession);
  const keyOf = ({ day, visitor, row }) => `${day} ${visitor.name} ${row.database_name}`;
  for (const key of new Set(counted.map(keyOf))) {
    const own = counted.filter((hit) => keyOf(hit) === key);
    const downloads = own.filter(({ inSession }) => inSession);
    const peak = Math.max(new Set(downloads.map(({ item }) => item)).size, ...downloads.map((hit) => hit.inSession));
    for (const { row } of own) row.peak_downloads = peak;
  }
}
