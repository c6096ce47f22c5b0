// The software that digital collections run on: how to tell each by its paths, and the settings that count its use.
import type { Feed } from '../../config/config.js';

/** A collection's settings for the software that a log's paths point to. */
export interface SoftwareSettings extends Required<Pick<Feed, 'item' | 'download' | 'search' | 'statuses'>> {
  readonly name: string;
  /** What the counts take in or leave out that a librarian would not expect. */
  readonly limits: readonly string[];
}

interface Software {
  /** Matches the paths that give the software away. Group 1 is the folder in which it is installed, if any. */
  readonly sign: RegExp;
  /** `root` is a pattern for the start of the software's paths. */
  readonly settings: (root: string, log: { readonly hasDownloadLinks: boolean }) => SoftwareSettings;
}

const { raw } = String;

/** Matches `paths` at the top of a site or up to two folders down. A folder's name needs no escape in a pattern. */
const inAnyFolder = (paths: string): RegExp => new RegExp(raw`^((?:/[\w-]{1,40}){0,2}?)/(?:${paths})`);

// A PDF viewer fetches a file in parts (206), and a browser that has a page already is told so (304).
const SERVED = [200, 206, 304];
const UUID = '[0-9a-f-]{36}';
const HANDLE = raw`\d[\d.]*/\d+`;
const FILES_APART = "A file's path does not name its item, so each file counts as an item of its own.";
const DRAWN_IN_BROWSER =
  'The browser draws most pages itself, so only the views and searches that load a page afresh are in the log.';

// DSpace names a thumbnail by adding .jpg to its file's name. RE2 has no look-behind with which to refuse that ending.
const NO_THUMBNAIL = raw`(?:[^/.]+\.jpg|[^/]+\.(?:\w*[^/.g]|\w*[^/.p]g|mpg))`;

const dspace6: Software = {
  sign: inAnyFolder(`(?:xmlui/|jspui/)?(?:handle|bitstream|bitstream/handle)/${HANDLE}`),
  settings(root) {
    const site = `${root}(?:/xmlui|/jspui)?`;
    return {
      name: 'DSpace 6 or earlier',
      item: raw`${site}/(?:handle|bitstream|bitstream/handle)/(${HANDLE})(?:/|/(?:\d+/)?${NO_THUMBNAIL})?$`,
      download: '/bitstream/',
      search: { path: `${site}(?:/handle/${HANDLE})?/(?:discover|simple-search|search)$`, text: 'query' },
      statuses: SERVED,
      limits: ['Communities and collections have handles too, so their pages count as items.'],
    };
  },
};

const dspaceDownloadLink = new RegExp(`/bitstreams/${UUID}/download$`);

const dspace7: Software = {
  sign: inAnyFolder(raw`server/api/(?:core|discover)/|(?:items|entities/\w+|bitstreams)/${UUID}`),
  // A download link redirects to the file's /content, from which thumbnails come too. So the link is the better count.
  settings: (root, { hasDownloadLinks }) => ({
    name: 'DSpace 7 or later',
    item: [
      raw`${root}/(?:items|entities/\w+)/(${UUID})(?:/full)?/?$`,
      hasDownloadLinks
        ? `${root}/bitstreams/(${UUID})/download$`
        : `${root}/server/api/core/bitstreams/(${UUID})/content$`,
    ].join('|'),
    download: '/bitstreams/',
    search: { path: `${root}/search$`, text: 'query' },
    statuses: hasDownloadLinks ? [200, 206, 302, 304] : SERVED,
    limits: [
      DRAWN_IN_BROWSER,
      hasDownloadLinks
        ? "A download is a request for a file's /download link. Its /content is not counted, as thumbnails come from there too."
        : "The log has no /download links, so a download is a request for a file's /content. Thumbnails come from there too, and count as downloads.",
      FILES_APART,
    ],
  }),
};

const eprints: Software = {
  // A document's short path is a sign only at the top of a site: further down, it is as likely a blog's year and month.
  sign: new RegExp(
    raw`${inAnyFolder(raw`id/eprint/\d|cgi/search/(?:archive/)?(?:simple|advanced)|\d+/\d+\.has\w+ThumbnailVersion/`).source}|^/\d+/[1-9]\d?/[^/]+\.pdf$`,
  ),
  settings: (root) => ({
    name: 'EPrints',
    item: raw`${root}(?:/id/eprint)?/(\d+)(?:/|/index\.html|/\d+/[^/]+)?$`,
    download: raw`/\d+/\d+/[^/]+$`,
    search: {
      path: `${root}/cgi/(?:search(?:/archive)?(?:/simple|/advanced)?|facet/(?:archive/)?simple2)/?$`,
      text: 'q',
    },
    statuses: SERVED,
    limits: [],
  }),
};

const omekaClassic: Software = {
  sign: inAnyFolder(raw`items/show/\d|items/browse|files/(?:fullsize|thumbnails|square_thumbnails)/`),
  settings: (root) => ({
    name: 'Omeka Classic',
    item: raw`${root}/(?:items/show|exhibits/show/[^/]+/item|files/original)/(\d+|[^/]+\.\w+)/?$`,
    download: '/files/original/',
    search: { path: `${root}/search/?$`, text: 'query' },
    statuses: SERVED,
    limits: [FILES_APART],
  }),
};

const omekaS: Software = {
  sign: inAnyFolder(raw`s/[\w-]+/(?:item|item-set|media|index/search)(?:/\d|$)`),
  settings: (root) => ({
    name: 'Omeka S',
    item: raw`${root}/(?:s/[^/]+/item|files/original)/(\d+|[^/]+\.\w+)/?$`,
    download: '/files/original/',
    search: { path: `${root}/s/[^/]+(?:/index)?/search$`, text: 'fulltext_search' },
    statuses: SERVED,
    limits: [FILES_APART],
  }),
};

const islandora7: Software = {
  sign: inAnyFolder('islandora/(?:object|search)/'),
  settings: (root) => ({
    name: 'Islandora 7',
    item: `${root}/islandora/object/([^/]+)(?:/|/datastream/(?:(?:OBJ|PDF)/view|(?:OBJ|PDF|JPG|JP2|MP3|MP4)/download)(?:/[^/]*)?)?$`,
    download: '/datastream/',
    search: { path: `${root}/islandora/search(?:/([^/]*)|$)` },
    statuses: SERVED,
    limits: ['Collections are objects too, so their pages count as items.'],
  }),
};

const islandora2: Software = {
  // Any Drupal site has /node/12, so that is no sign.
  sign: inAnyFolder('_flysystem/fedora/|modules/contrib/islandora|solr-search/content'),
  settings: (root) => ({
    name: 'Islandora 2',
    // The id is a node's number, or a file's path. That starts with more than a number, unlike /node/12/manifest.json.
    item: raw`${root}/(?:node|_flysystem/fedora)/(\d+|\d*[^\d/].*\.\w+)$`,
    download: '/_flysystem/fedora/',
    search: { path: `${root}/(?:solr-search/content(?:/grid)?|search)$`, text: 'search_api_fulltext' },
    statuses: SERVED,
    limits: [
      "Every /node/NUMBER counts as an item. If your items' pages have aliases, add their paths to item.",
      FILES_APART,
    ],
  }),
};

const contentDm: Software = {
  sign: inAnyFolder(raw`(?:digital|cdm|utils)/(?:\w+/){0,2}(?:collection/[\w-]+/id/\d|searchterm/)`),
  settings: (root) => ({
    name: 'CONTENTdm',
    item: raw`${root}/(?:digital(?:/api|/download)?|cdm/(?:ref|singleitem|compoundobject)|utils/getfile)/collection/([\w-]+/id/\d+)(?:/(?:rec|show)/\d+)*(?:/download|/size/\w+|/filename/.+)?/?$`,
    download: '/download(?:/|$)|/getfile/',
    search: {
      path: `${root}/(?:digital|cdm)(?:/collection/[^/]+)?/search(?:/collection/[^/]+)?/searchterm/([^/]+)`,
    },
    statuses: SERVED,
    limits: [DRAWN_IN_BROWSER],
  }),
};

const allSoftware = [dspace7, dspace6, omekaS, omekaClassic, islandora7, islandora2, contentDm, eprints];
const MOST_FOLDERS = 100;

/** Finds out from a log's paths which software served them. */
export class SoftwareRecogniser {
  /** How many served requests had each software's sign, by the folder that they were in. */
  private readonly signs = new Map(allSoftware.map((software) => [software, new Map<string, number>()]));
  private hasDownloadLinks = false;

  /** `status` is null if the log has none. */
  add(path: string, status: number | null): void {
    const isServed = status === null || SERVED.includes(status);
    if ((isServed || status === 302) && dspaceDownloadLink.test(path)) this.hasDownloadLinks = true;
    // Scanners ask for every software's paths, and a site that has moved redirects those of its former software.
    else if (!isServed) return;
    for (const [{ sign }, folders] of this.signs) {
      const match = sign.exec(path);
      if (!match) continue;
      const folder = match[1] ?? '';
      if (folders.has(folder) || folders.size < MOST_FOLDERS) folders.set(folder, (folders.get(folder) ?? 0) + 1);
    }
  }

  /** The settings for the software with the most signs, if it has more than `least`. */
  settings(least = 0): SoftwareSettings | undefined {
    const [best] = [...this.signs]
      .flatMap(([software, folders]) => [...folders].map(([folder, count]) => ({ software, folder, count })))
      .filter(({ count }) => count > least)
      .sort((a, b) => b.count - a.count);
    return best?.software.settings(`^${best.folder}`, { hasDownloadLinks: this.hasDownloadLinks });
  }
}
