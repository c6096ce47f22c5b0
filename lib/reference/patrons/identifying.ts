import { TELLING_NAME_LENGTH, userNameTest } from './user-names.js';

const wordsOf = (header: string): string =>
  header
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();

const OF_A_PERSON =
  'first|last|full|given|family|middle|sur|fore|nick|display|preferred|legal|patron|patrn|student|staff|user|f|l';
const PERSONAL = new RegExp(
  `^(?:names?|id|nom|prenom|nombre|vorname|nachname|initials)$|\\b(?:(?:${OF_A_PERSON}) ?name|(?:patron|student|staff|employee|user|net) ?(?:id|no|number)|` +
    'e ?mail|mail|courriel|(?:tele)?phone|mobile|address|street|barcode|card (?:no|number)|birth ?da(?:te|y)|date of birth|dob|ssn|passport|orcid)\\b',
);
const OF_A_GROUP =
  /\b(?:faculty|school|college|department|dept|division|status|type|category|group|role|level|year|campus|major|programme|program)\b/;

const PLACEHOLDER = /^(?:[-–—?.0]+|#?n\/?a|none|null|nil|unknown|not (?:applicable|available|set))$/;

/** The fewest patrons among whom a value that only one holds describes a person, and no group. */
export const REAL_SIZE = 20;

// The fewest rows from which a column is judged by its unique values. Among a handful of rows, the values of any column
// may all differ.
const FEWEST_TO_JUDGE = { any: 3, group: REAL_SIZE };

/** What is known of a column besides its header. */
interface Known {
  /** The name that it is stored under. */
  readonly name?: string;
  /** Whether its header is one of those that a column of users has. */
  readonly isOfUsers?: boolean;
}

/** Why a patron file's column would identify people. `undefined` if it describes groups. `users` are in lower case. */
export function whyIdentifying(
  header: string,
  values: readonly string[],
  users: ReadonlySet<string>,
  { name = header, isOfUsers = false }: Known = {},
): string | undefined {
  const filled = values.filter(Boolean).map((value) => value.toLowerCase());
  if (isOfUsers || [header, name].some((each) => PERSONAL.test(wordsOf(each))))
    return 'by its header, it identifies people';
  if (filled.some((value) => /[^\s@]@[^\s@]+\.[^\s@]/.test(value))) return 'it holds e-mail addresses';
  const isOfGroup = OF_A_GROUP.test(wordsOf(`${header} ${name}`));
  // A column may hold other users' names, such as a sponsor's or a supervisor's. But a short code can also equal a
  // user's name by chance.
  const isUser = userNameTest(users);
  if (!isOfGroup && [...new Set(filled)].some((value) => value.length >= TELLING_NAME_LENGTH && isUser(value))) {
    return "it holds users' names";
  }
  // Many an N/A must not make a column of card numbers look like one of groups.
  const telling = values.length >= REAL_SIZE ? filled.filter((value) => !PLACEHOLDER.test(value)) : filled;
  const counts = new Map<string, number>();
  for (const value of telling) counts.set(value, (counts.get(value) ?? 0) + 1);
  const unique = [...counts.values()].filter((count) => count === 1).length;
  const isJudged = values.length >= FEWEST_TO_JUDGE[isOfGroup ? 'group' : 'any'];
  return isJudged && unique > telling.length / 2 ? 'most of its values are unique' : undefined;
}
