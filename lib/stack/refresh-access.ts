import { ArnFormat, Stack } from 'aws-cdk-lib';
import { PolicyStatement } from 'aws-cdk-lib/aws-iam';
import type { IBucket } from 'aws-cdk-lib/aws-s3';
import { pageKeys } from '../aws/deployment/bundle-layout.js';
import type { RefreshSettings } from '../config/config.js';
import { layout, linkKey } from '../lake/layout.js';
import type { Table } from '../lake/tables.js';
import { titleKeysTable, worksTable } from '../lake/title-tables.js';
import { vendorMonthsTable, vendorReportsTable } from '../lake/vendor-tables.js';
import type { Analytics } from './analytics.js';
import { objects } from './bucket-access.js';
import { queryAccess, readTables } from './query-access.js';
import type { Storage } from './storage.js';

/** Secrets Manager ends a secret's ARN with six random characters, which a name lacks and a given ARN may. */
function readSecret(stack: Stack, id: string): PolicyStatement {
  const arnFormat = ArnFormat.COLON_RESOURCE_NAME;
  const named = stack.formatArn({ service: 'secretsmanager', resource: 'secret', resourceName: id, arnFormat });
  const resources = id.startsWith('arn:') ? [id, `${id}-??????`] : [`${named}-??????`];
  return new PolicyStatement({ actions: ['secretsmanager:GetSecretValue'], resources });
}

function replaceTables(lake: IBucket, tables: readonly Table[]): PolicyStatement[] {
  const links = tables.map(({ name }) => linkKey(name));
  const folders = tables.map(({ name }) => `${layout.referenceData}${name}/`);
  return [objects(lake, ['write'], links), objects(lake, ['write', 'delete'], folders)];
}

/** All that the refresh may do, besides writing its own log. It can change only the tables that its settings fill. */
export function refreshAccess(
  { vendors, mailto }: RefreshSettings,
  storage: Storage,
  analytics: Analytics,
  pages: IBucket,
): PolicyStatement[] {
  const filled = [...(vendors ? [vendorReportsTable, vendorMonthsTable] : []), ...(mailto ? [worksTable] : [])];
  return [
    ...queryAccess(storage, analytics),
    readTables(storage),
    objects(pages, ['write'], Object.values(pageKeys)),
    ...(filled.length > 0 ? replaceTables(storage.lake, [...filled, titleKeysTable]) : []),
    ...(vendors ? [readSecret(Stack.of(pages), vendors)] : []),
  ];
}
