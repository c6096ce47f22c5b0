import { GetSecretValueCommand, SecretsManagerClient } from '@aws-sdk/client-secrets-manager';
import { CarrelError } from '../base/errors.js';

/** Reads a stack's pseudonym key from Secrets Manager. */
export async function readSecret(SecretId: string): Promise<string> {
  const { SecretString } = await new SecretsManagerClient().send(new GetSecretValueCommand({ SecretId }));
  if (!SecretString) throw new CarrelError(`The secret ${SecretId} holds no text. Restore its first version.`);
  return SecretString;
}
