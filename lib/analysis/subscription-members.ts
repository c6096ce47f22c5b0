import { allRows, type QueryEngine } from '../query/engine.js';
import type { ViewSettings } from '../views/settings.js';
import { viewSql } from '../views/sql.js';
import type { Subject } from './scope.js';

/** A database or a product that a subscription pays for. A package of titles has those of its list. */
export interface Member {
  readonly subscription: string;
  readonly year: number;
  readonly database_name: string;
  readonly title_package: string | null;
  readonly first_day: string;
  readonly last_day: string;
}

export function subscriptionMembers(engine: QueryEngine, settings: ViewSettings): Promise<Member[]> {
  return allRows<Member>(
    engine,
    `SELECT DISTINCT
       subscription, year, coalesce(listed.database_name, m.database_name) AS database_name, title_package, first_day, last_day
     FROM (${viewSql('subscription-members', settings)}\n) AS m
     LEFT JOIN (SELECT DISTINCT package, database_name FROM titles) AS listed ON lower(package) = title_package`,
  );
}

/** Whether the subject takes in this database or product. */
export function isChosenName({ database, members }: Subject, name: string): boolean {
  return database === undefined || (members ? [...members.databases, ...members.products] : [database]).includes(name);
}

/** Whether a member is of the subject's database, and was paid for on some day of the subject's period. */
export function bearsOn(subject: Subject, member: Member): boolean {
  const { from = '', to = '9' } = subject;
  return member.last_day >= from && member.first_day <= to && isChosenName(subject, member.database_name);
}
