// The URLs have each vendor's real shape. Every id in them is made up.

export interface Vendor {
  readonly host: string;
  /** Its share of visits from each of `SUBJECTS`. */
  readonly shares: readonly [number, number, number, number];
  readonly search: (text: string, product: string) => string;
  readonly landing?: (item: number, product: string) => string;
  readonly view?: (item: number, product: string) => string;
  readonly download: (item: number, product: string) => string;
  /** A call that a page makes by itself. */
  readonly background: string;
  /** The code of the sub-database that each of `SUBJECTS` uses. */
  readonly products?: readonly [string, string, string, string];
  /** Where a download is redirected to. The proxy sees that request only some of the time. */
  readonly contentUrl?: (item: number) => string;
}

/** What readers search for: science, health, business, humanities. */
export const SUBJECTS: readonly (readonly string[])[] = [
  [
    'climate change',
    'machine learning',
    'soil carbon',
    'battery recycling',
    'coral reef bleaching',
    'microplastics in rivers',
    'perovskite solar cells',
    'CO<sub>2</sub> capture',
    '深度学习',
  ],
  [
    'sleep and memory',
    'gut microbiome',
    'nurse burnout',
    'vaccine hesitancy',
    'climate change health',
    'antibiotic resistance',
    '"type 2 diabetes" AND exercise',
  ],
  [
    'supply chain risk',
    'remote work',
    'machine learning finance',
    'minimum wage',
    'market entry',
    'family firms',
    'R&D spending',
  ],
  [
    'oral history',
    'civil rights movement',
    'climate fiction',
    'medieval trade routes',
    'café culture',
    'mémoire collective',
    'migración y frontera',
  ],
];

const pii = (item: number): string => `S09990001250${10_000 + item}`;
const bdata = (product: string): string => encodeURIComponent(btoa(`&db=${product}&site=ehost-live`));

function atypon(prefix: string): Pick<Vendor, 'search' | 'landing' | 'view' | 'download' | 'background'> {
  return {
    search: (text) => `/action/doSearch?AllField=${text}`,
    landing: (item) => `/doi/abs/${prefix}${item}`,
    view: (item) => `/doi/full/${prefix}${item}`,
    download: (item) => `/doi/epdf/${prefix}${item}`,
    background: '/action/doSuggest?target=auto-complete',
  };
}

export const SCIENCE_DIRECT: Vendor = {
  host: 'www.sciencedirect.com',
  shares: [32, 30, 12, 2],
  search: (text) => `/search?qs=${text}`,
  landing: (item) => `/science/article/abs/pii/${pii(item)}`,
  view: (item) => `/science/article/pii/${pii(item)}`,
  download: (item) => `/science/article/pii/${pii(item)}/pdfft`,
  background: '/sdfe/arp/recommendations',
  contentUrl: (item) => `https://pdf.sciencedirectassets.com:443/270001/1-s2.0-${pii(item)}/main.pdf`,
};

export const SPRINGER: Vendor = {
  host: 'link.springer.com',
  shares: [16, 12, 7, 4],
  search: (text) => `/search?query=${text}`,
  landing: (item) => `/journal/${19_000 + (item % 12)}/volumes-and-issues`,
  view: (item) => `/article/10.1007/s19999-025-0${item}-1`,
  download: (item) => `/content/pdf/10.1007/s19999-025-0${item}-1.pdf`,
  background: '/search/suggest',
};

export const JSTOR: Vendor = {
  host: 'www.jstor.org',
  shares: [2, 2, 14, 46],
  search: (text) => `/action/doBasicSearch?Query=${text}`,
  landing: (item) => `/stable/i9900${item % 30}`,
  view: (item) => `/stable/9900${item}`,
  download: (item) => `/stable/pdf/9900${item}.pdf`,
  background: '/api/recommendations',
};

export const VENDORS: readonly Vendor[] = [
  SCIENCE_DIRECT,
  SPRINGER,
  JSTOR,
  { host: 'onlinelibrary.wiley.com', shares: [11, 17, 10, 4], ...atypon('10.1002/smpl.2') },
  {
    host: 'www.nature.com',
    shares: [13, 9, 0, 0],
    search: (text) => `/search?q=${text}`,
    landing: (item) => `/nature/volumes/646/issues/${8080 + (item % 8)}`,
    view: (item) => `/articles/s41586-025-9${item}-0`,
    download: (item) => `/articles/s41586-025-9${item}-0.pdf`,
    background: '/platform/contextual',
  },
  {
    host: 'shs.cairn.info',
    shares: [0, 0, 1, 5],
    search: (text) => `/recherche?term=${text}`,
    landing: (item) => `/article/SMPL_012_${item}?tab=resume`,
    view: (item) => `/article/SMPL_012_${item}`,
    download: (item) => `/article/SMPL_012_${item}/pdf`,
    background: '/api/suggestions',
  },
  {
    host: 'web.p.ebscohost.com',
    shares: [3, 15, 26, 8],
    products: ['a9h', 'ccm', 'bth', 'a9h'],
    search: (text, product) => `/ehost/results?vid=1&bquery=${text}&bdata=${bdata(product)}`,
    landing: (item, product) => `/ehost/detail/detail?vid=2&AN=9900${item}&bdata=${bdata(product)}`,
    download: (item, product) => `/ehost/pdfviewer/pdfviewer?vid=3&AN=9900${item}&db=${product}`,
    background: '/ehost/AutoComplete/Get',
  },
  {
    host: 'www.proquest.com',
    shares: [2, 3, 13, 9],
    products: ['pqdtglobal', 'pqdtglobal', 'abicomplete', 'pqdtglobal'],
    search: (_, product) => `/${product}/results/5A7C21PQ/1`,
    landing: (item, product) => `/${product}/docview/9900${item}/abstract/5A7C21PQ/1`,
    view: (item, product) => `/${product}/docview/9900${item}/fulltext/5A7C21PQ/1`,
    download: (item, product) => `/${product}/docview/9900${item}/fulltextPDF/5A7C21PQ/1`,
    background: '/pagelayout:timeoutcheck',
  },
  {
    host: 'go.gale.com',
    shares: [0, 1, 4, 6],
    products: ['AONE', 'AONE', 'ITOF', 'LitRC'],
    search: (text, product) => `/ps/basicSearch.do?inputFieldValue(0)=${text}&prodId=${product}`,
    view: (item, product) => `/ps/retrieve.do?docId=GALE%7CA9900${item}&prodId=${product}`,
    download: (item, product) => `/ps/downloadDocument.do?docId=GALE%7CA9900${item}&prodId=${product}`,
    background: '/ps/searchSuggestions',
  },
  { host: 'www.tandfonline.com', shares: [2, 6, 8, 9], ...atypon('10.1080/09990001.2025.99') },
  {
    host: 'ieeexplore.ieee.org',
    shares: [12, 0, 1, 0],
    search: (text) => `/search/searchresult.jsp?queryText=${text}`,
    landing: (item) => `/document/990${item}`,
    download: (item) => `/stamp/stamp.jsp?arnumber=990${item}`,
    background: '/rest/user/info',
  },
  // No catalogue knows this one.
  {
    host: 'archive.example.org',
    shares: [0, 0, 2, 4],
    search: (text) => `/search?q=${text}`,
    landing: (item) => `/record/${item}`,
    download: (item) => `/files/${item}.pdf`,
    background: '/ping',
  },
];
