import { GetSecretValueCommand, SecretsManagerClient } from '@aws-sdk/client-secrets-manager';
import { CarrelError } from '../base/errors.js';

/** Reads a secret's text from Secrets Manager, in the region that its ARN names or else in the caller's. */
export async function readSecret(SecretId: string): Promise<string> {
  const region = SecretId.split(':')[3];
  const { SecretString } = await new SecretsManagerClient({ region }).send(new GetSecretValueCommand({ SecretId }));
  if (!SecretString) throw new CarrelError(`The secret ${SecretId} holds no text. Restore the version that does.`);
  return SecretString;
}
