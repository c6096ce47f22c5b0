import { describe } from 'vitest';
import { itGives } from '../support/cases.js';
import { line } from '../support/logs.js';

const SITE = 'https://db.example.com';
const reader = { user: 'u1042', address: '192.0.2.10', session: 'Aa1Bb2Cc3Dd4Ee5' };

/** `pattern` has `{}` where `secret` is logged and REDACTED must be stored. */
const redacts = (pattern, secret, fields = {}, feed = {}) => ({
  feed,
  log: [line({ ...reader, ...fields, url: SITE + pattern.replaceAll('{}', secret) })],
  rows: [{ url: SITE + pattern.replaceAll('{}', 'REDACTED') }],
});
const leaves = (path, fields) => redacts(path, '', fields);

/** `query`, as the parameter of a URL that is the parameter of another, `depth` times. */
function nested(query, depth) {
  const encode = (text) => encodeURIComponent(text).replaceAll('%7B%7D', '{}');
  return depth === 0
    ? `/a?x=1&${query}&y=2`
    : `/go?to=${encode(`https://b.example.org${nested(query, depth - 1)}`)}&z=3`;
}

const encoded = (text, depth) => (depth === 0 ? text : encoded(encodeURIComponent(text), depth - 1));

const names = [
  ...['user', 'username', 'userid', 'login', 'pass', 'password', 'pwd', 'ticket', 'session', 'sessionid'],
  ...['jsessionid', 'token', 'access_token', 'SAMLResponse', 'email', 'ip'],
];

describe('scrubbing removes', () => {
  const byName = names.map((name) => [
    `the value of ${name}`,
    redacts(`/a?${name}={}&${name.toUpperCase()}={}`, 's3cr3t'),
  ]);
  const byDepth = [0, 1, 2, 3].flatMap((depth) =>
    [
      ['a named value', 'token={}', 'k93%2Bx'],
      ["a value of the feed's names", 'Patron={}', '29001'],
      ['an e-mail address', 'to={}', 'u2077+x@mail.example.edu'],
      ["the line's user", 'who={}', 'U1042'],
      ["the line's address", 'from={}', reader.address],
      ["the line's session id", 's={}', reader.session],
    ].map(([what, query, secret]) => [
      `${what} at depth ${depth}`,
      redacts(nested(query, depth), encoded(secret, depth), {}, { scrub: ['patron'] }),
    ]),
  );
  itGives({
    ...Object.fromEntries([...byName, ...byDepth]),
    "a path's jsessionid": redacts('/a;jsessionid={}?x=1', '0A1B.node2'),
    'a value after &amp;': redacts('/a?x=1&amp;user={}&amp;y=2', 'u2077'),
    'a value whose name is encoded': redacts('/a?%75ser={}', 'u2077'),
    'a value with a bad escape': redacts('/a?password={}&x=1', '50%+a%E9'),
    'a value in JSON': redacts('/a?d=%7B%22user%22%3A%22{}%22%7D', 'u2077'),
    'an e-mail address in a path': redacts('/people/{}/list', 'u2077%40example.edu'),
    'the user in a path': redacts('/people/{}/list', 'u1042'),
    'a user with a space, spelled with a plus': redacts('/a?who={}', 'law+u1042', { user: 'law u1042' }),
    'a user with a space, percent-encoded': redacts('/a?who={}', 'law%20u1042', { user: 'law u1042' }),
    'a user with an accent, in UTF-8': redacts('/a?who={}', '%C3%A9tu1042', { user: 'Étu1042' }),
    'a user with an accent, in Latin-1': redacts('/a?who={}', '%E9tu1042', { user: 'étu1042' }),
    'a user whose accent is a character of its own': redacts('/a?who={}', 'e%CC%81tu1042', { user: 'e\u0301tu1042' }),
    'a user whose accent Apache escaped': redacts('/a?who={}', '%C3%A9tu1042', { user: '\\xc3\\xa9tu1042' }),
    'a user without the Windows domain': redacts('/a?who={}', 'u1042', { user: 'CAMPUS\\u1042' }),
    'a user of letters alone, in a path': redacts('/{}/list', 'science', { user: 'science' }),
    'a user whose name is also a word of the path, elsewhere in the URL': {
      log: [line({ user: 'stable', url: 'https://www.jstor.org/stable/123?who=stable' })],
      rows: [{ url: 'https://www.jstor.org/stable/123?who=REDACTED' }],
    },
    'a user with a capital accent, in Latin-1': redacts('/a?who={}', '%C9tu1042', { user: 'étu1042' }),
    'a user of two letters': redacts('/a?who={}&x=1', 'u7', { user: 'u7' }),
    'a user with spaces around the value': redacts('/a?who=+{}+&x=1', 'u1042'),
    'an IPv6 address': redacts('/a?from={}', '2001%3Adb8%3A%3A7e', { address: '2001:DB8::7E' }),
    'a mapped address in its IPv4 form': redacts('/a?from={}', '192.0.2.10', { address: '::ffff:192.0.2.10' }),
    "the user in a collection's URL, where the visitor is the address": redacts(
      '/ark:/1/m1?who={}',
      'u1042',
      {},
      { profile: 'collection' },
    ),
    'a password before the host': {
      log: [line({ url: 'ftp://u2077:pw@db.example.com/a' })],
      rows: [{ url: 'ftp://db.example.com/a' }],
    },
    ...Object.fromEntries(
      ['pa&ss', 'p@s/s', 'p?s#s', '12/ss', '/ss', 'pä&s=s', ''].map((password) => {
        const url = `https://u2077:${password}@db.example.com/a`;
        const links = [url, ...['url', 'qurl'].map((name) => `https://libproxy.example.edu/login?${name}=${url}`)];
        const log = links.map((link, at) => line({ url: link, referrer: url, user: `reader${at}` }));
        const rows = links.map(() => ({ url: `${SITE}/a`, host: 'db.example.com', referrer_host: 'db.example.com' }));
        return [`the password ${password} from a request, a login's target and a referrer`, { log, rows }];
      }),
    ),
    'a password in a URL within the URL': redacts('/a?next=ftp://{}@host/x', 'bob:s3cr3t!'),
    ...Object.fromEntries(
      ['/users/{}.json', '/~{}/', '/cv/{}_2024.pdf', '/a?d=<who>{}</who>', '/a?f=my-{}'].map((pattern) => [
        `a user of letters alone from ${pattern}`,
        redacts(pattern, 'jsmith', { user: 'jsmith' }),
      ]),
    ),
    'a value with a name in brackets': redacts('/a?account[password]={}&user%5Bname%5D={}&a.pwd={}', 'hunter2'),
    'an element with its children': redacts('/a?d=<a:User+id=1>{}</a:User><b>1</b>', '<n>x</n><m>y</m>'),
    'an object in JSON': redacts('/a?d={%22user%22:{},%22n%22:1}', '{%22a%22:[%22}%22],%22b%22:2}'),
    'an e-mail address with an escape of JSON': redacts('/a?d=[%22{}%22]', 'jane.doe%5Cu0040example.edu'),
    'all of a value with an escape of JSON': redacts('/a?d={%22token%22:%22{}%22}', 'ab%5C/SECRET'),
    "secrets from a login's base64 target": {
      log: [
        line({
          url: `https://libproxy.example.edu/login?url=ezp.2${btoa(`${SITE}/a?user=u2077`).replaceAll('=', '-')}`,
        }),
      ],
      rows: [{ url: `${SITE}/a?user=REDACTED` }],
    },
    'secrets from what was searched for': {
      log: [line({ url: 'https://www.jstor.org/action/doBasicSearch?Query=salt%20u2077%40example.edu' })],
      rows: [{ action: 'search', search_text: 'salt REDACTED' }],
    },
  });
});

describe('scrubbing leaves', () => {
  itGives({
    'names that only contain a listed one': leaves('/a?zip=75001&bypass=1&users=5&tokens=2'),
    'a value that only contains the user': leaves('/a?id=u10425&b=xu1042'),
    'a longer address that starts with the own one': leaves('/a?server=192.0.2.101'),
    'a user who is a word of a phrase, or part of a word': leaves('/smithy?q=adam+smith', { user: 'smith' }),
    'a user who is a part of a DOI': {
      log: [line({ user: 'science', url: 'https://onlinelibrary.wiley.com/doi/pdf/10.1126/science.1234' })],
      rows: [{ action: 'download', doi: '10.1126/science.1234' }],
    },
    'a host that an e-mail address follows': {
      log: ['http://localhost:8080/a?to=', `${SITE}&to=`].map((url, at) => line({ url: `${url}a@b.org`, bytes: at })),
      rows: [{ host: 'localhost' }, { host: 'db.example.com' }],
    },
    'an @ that is no address': leaves('/a?map=@48.85,2.35&q=a@b'),
    'escapes as they were logged, next to a secret': redacts('/a%2fb?q=%c3%a9+50%&pwd={}&r=%2520', 'x'),
    "a download's path, though one of its words is a shared account's name": {
      log: [line({ user: 'science', url: 'https://www.sciencedirect.com/science/article/pii/S0000000000000011/pdf' })],
      rows: [{ action: 'download', item_id: 'S0000000000000011' }],
    },
  });
});
