// The large platforms' rules that judge a request within its session, on their own URL shapes.
import { describe } from 'vitest';
import { itGives } from '../support/cases.js';
import { after, line } from '../support/logs.js';

/** One reader's requests, five seconds apart. Each is `[url, columns, answer]`, and is answered 200 unless it says. */
const session = (...steps) => ({
  log: steps.map(([url, , answer], index) => line({ at: after(5 * index), url, bytes: 400_000, ...answer })),
  rows: steps.map(([, columns]) => columns),
});

const REDIRECT = { status: 302, bytes: 440 };
const counted = { action: 'download', served: true };
const uncounted = { action: 'download', served: false };

/** The legs of one fetch, for the item with the number given. */
const legsOf = {
  Wiley: (n) => ['epdf', 'pdfdirect'].map((page) => `https://onlinelibrary.wiley.com/doi/${page}/10.1002/moss.${n}`),
  'the older Wiley': (n) => [
    `http://onlinelibrary.wiley.com/doi/10.1002/moss.${n}/pdf`,
    `http://onlinelibrary.wiley.com/store/10.1002/moss.${n}/asset/${n}_ftp.pdf?v=1`,
  ],
  IEEE: (n) => [
    `https://ieeexplore.ieee.org/stamp/stamp.jsp?tp=&arnumber=9990${n}`,
    `https://ieeexplore.ieee.org/ielx7/99/9990/009990${n}.pdf?tp=&arnumber=9990${n}`,
  ],
  ProQuest: (n) => [
    `https://www.proquest.com/docview/9000000${n}/fulltextPDF/0A1B2C3D4E5F6A7BPQ/1`,
    `https://media.proquest.com/media/hms/PFT/1/Ab${n}`,
  ],
  Cochrane: (n) =>
    ['full', `CDSR/CD9000${n}/CD9000${n}.pdf`].map(
      (end) => `https://www.cochranelibrary.com/cdsr/doi/10.1002/14651858.CD9000${n}/pdf/${end}`,
    ),
  Ovid: (n) => [
    `https://ovidsp.dc1.ovid.com/ovid-a/ovidweb.cgi?PDFLink=B%7cS.sh.9%7c${n}`,
    `https://ovidsp.dc1.ovid.com/ovid-a/ovidweb.cgi?WebLinkFrameset=1&directlink=%2fovftpdfs%2fA%2f${n}.pdf`,
    `https://ovidsp.dc1.ovid.com/ovftpdfs/A/fs999/ovft/live/gv999/00009999/00009999-203101000-000${n}.pdf`,
  ],
  EBSCOhost: (n) => [
    `https://web.p.ebscohost.com/ehost/pdfviewer/pdfviewer?vid=${n}`,
    `https://content.ebscohost.com/cds/retrieve?content=AA${n}`,
  ],
  ScienceDirect: (n) => [
    `https://www.sciencedirect.com/science/article/pii/S12345678203000${n}/pdfft`,
    `https://reader.elsevier.com/reader/sd/pii/S12345678203000${n}`,
    `https://pdf.sciencedirectassets.com/270001/1-s2.0-S12345678203000${n}/main.pdf`,
  ],
  HighWire: (n) => ['pdf+html', 'pdf'].map((end) => `https://www.jneurosci.org/content/91/4/${n}.full.${end}`),
};

const fetched = ([first, ...later]) => [[first, counted], ...later.map((url) => [url, uncounted])];
const legCases = Object.entries(legsOf).flatMap(([platform, legs]) => [
  [`${platform}: the legs of each fetch count once`, session(...fetched(legs(41)), ...fetched(legs(42)))],
  [`${platform}: each file alone counts`, session([legs(41).at(-1), counted], [legs(42).at(-1), counted])],
]);

const SCIENCE = 'http://www.sciencedirect.com/science';
const pdfLink = (pii) =>
  `http://pdn.sciencedirect.com/science?_ob=MiamiImageURL&_pii=${pii}&pid=1-s2.0-${pii}-main.pdf`;
const query = { action: 'search', served: true, is_query: true };
const noQuery = { action: 'search', served: true, is_query: false };
const named = (product) => ({ sub_database: product, sub_database_inferred: false });
const inferred = (product) => ({ sub_database: product, sub_database_inferred: true });

describe("the large platforms' rules, within a session", () => {
  itGives({
    ...Object.fromEntries(legCases),
    "Springer's whole books count, as PDF and as EPUB": session(
      ['http://link.springer.com/content/pdf/10.1007%2F978-3-999-00042-1.pdf', uncounted, REDIRECT],
      ['http://download.springer.com/static/pdf/12/bok%253A978-3-999-00042-1.pdf?ext=.pdf', counted],
      ['http://download.springer.com/static/epub/12/bok%253A978-3-999-00043-8.epub', counted],
    ),
    'a PDF that no rule of the platform knows counts, but not a leaflet or a preview': session(
      ['http://www.nature.com/ncb/posters/kelp/kelp.pdf', counted],
      ['http://www.nature.com/ncb/pdf/gta.pdf', { action: null }],
      ['https://brill.com/previewpdf/journals/moss/9/2/article-p42_3.pdf', { action: null }],
    ),
    "ScienceDirect's offer to buy is a refusal, unless the session gets the file anyway": session(
      [pdfLink('S01'), { ...uncounted, denied: true }, { bytes: 18_400 }],
      [pdfLink('S02'), { ...uncounted, denied: false }, { bytes: 18_400 }],
      [`${pdfLink('S02')}&_origin=article`, { ...counted, denied: false }, REDIRECT],
      [pdfLink('S03'), { ...counted, denied: false }],
    ),
    "Nature's 401 is denied": session([
      'http://www.nature.com/ncb/journal/v99/n2/full/ncb9942.html',
      { action: 'view', served: false, denied: true },
      { status: 401 },
    ]),
    "ScienceDirect's result page takes the text of its redirect, and its further pages are no queries": session(
      [`${SCIENCE}?_ob=MiamiSearchURL&_method=requestForm`, noQuery],
      [`${SCIENCE}?_ob=QuickSearchURL&_method=submitForm&qs_all=peat+fires`, { served: false }, REDIRECT],
      [`${SCIENCE}?_ob=ArticleListURL&_method=list&_ArticleListID=1`, { ...query, search_text: 'peat fires' }],
      [`${SCIENCE}?_ob=ArticleListURL&_method=tag&_ArticleListID=1&_chunk=1`, noQuery],
    ),
    'further pages, re-sorts and empty forms are searches, but no queries': session(
      ['https://www.proquest.com/advanced?accountid=1', noQuery],
      ['https://www.proquest.com/results/0A1B2C3D4E5F6A7BPQ/1', query],
      ['https://www.proquest.com/results/0A1B2C3D4E5F6A7BPQ/2', noQuery],
      ['https://www.webofscience.com/wos/woscc/summary/0a0b-0c0d/relevance/1', query],
      ['https://www.webofscience.com/wos/woscc/summary/0a0b-0c0d/relevance/2', noQuery],
      ['https://www.webofscience.com/wos/woscc/summary/0a0b-0c0d/date-descending/1', noQuery],
      ['https://www.tandfonline.com/search/advanced', noQuery],
      ['https://www.tandfonline.com/action/doSearch?AllField=bog&startPage=0', query],
      ['https://www.tandfonline.com/action/doSearch?AllField=bog&sortBy=Ppub', noQuery],
    ),
    'an index has no full text': session(
      ...[
        'https://www.webofscience.com/wos/woscc/citation-report/0a0b-0c0d',
        'http://apps.webofknowledge.com/RAMore.do?product=WOS&qid=3',
        'https://www.scopus.com/record/pdfdownload.uri?eid=2-s2.0-99900000042',
        'https://www.embase.com/records/L999000042.pdf',
        'http://www.ams.org/mathscinet/pdf/9990042.pdf',
      ].map((url) => [url, { action: 'landing' }]),
    ),
    'a request takes the product that its session entered the platform by': session(
      ['https://search.ebscohost.com/login.aspx?profile=ehost&defaultdb=ccm', named('CINAHL Complete')],
      ['https://www.proquest.com/abiglobal', named('ABI/INFORM Global')],
      ['https://go.gale.com/ps/start.do?p=AONE', named('Gale Academic OneFile')],
      ['https://web.p.ebscohost.com/ehost/pdfviewer/pdfviewer?vid=6', inferred('CINAHL Complete')],
      ['https://www.proquest.com/docview/900000042/fulltext/0A1BPQ/3', inferred('ABI/INFORM Global')],
      ['https://go.gale.com/ps/pdfViewer?docId=GALE%7CA900000042', inferred('Gale Academic OneFile')],
    ),
    'no product is inferred in a discovery service': session(
      ['https://search.ebscohost.com/login.aspx?profile=ehost&defaultdb=ccm', named('CINAHL Complete')],
      ['https://eds.p.ebscohost.com/eds/pdfviewer/pdfviewer?vid=6', named(null)],
      ['https://content.ebscohost.com/cds/retrieve?content=AAAA', named(null)],
    ),
  });
});
