/** What stands in a stored URL where a name or a secret was. */
export const REDACTED = 'REDACTED';
