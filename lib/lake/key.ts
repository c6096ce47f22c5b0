import {
  createCipheriv,
  createDecipheriv,
  createHmac,
  createSecretKey,
  type KeyObject,
  randomBytes,
} from 'node:crypto';
import { unescapeName } from '../text/user-names.js';

export type VisitorKind = 'user' | 'session' | 'address';

const NONCE_BYTES = 12;
const TAG_BYTES = 16;

/** The lake's secret. Everything in a lake that derives from a log's text goes through it, so none can be guessed at. */
export class LakeKey {
  private readonly secret: KeyObject;

  constructor(secret: string) {
    this.secret = createSecretKey(Buffer.from(secret));
  }

  /** A keyed hash of 128 bits, in hex. Equal values give unrelated ids under different purposes. */
  id(purpose: string, value: string | Buffer): string {
    return this.mac(purpose, value).toString('hex', 0, 16);
  }

  pseudonym(kind: VisitorKind, value: string): string {
    return this.id(kind, value);
  }

  /** A key of 256 bits for one purpose. */
  derive(purpose: string): Buffer {
    return this.mac('key', purpose);
  }

  /** Encrypts a text, so that it can be stored in the lake and read back only with the key. */
  seal(text: string): string {
    const nonce = randomBytes(NONCE_BYTES);
    const cipher = createCipheriv('aes-256-gcm', this.derive('seal'), nonce);
    const body = Buffer.concat([cipher.update(text), cipher.final()]);
    return Buffer.concat([nonce, cipher.getAuthTag(), body]).toString('hex');
  }

  unseal(sealed: string): string {
    const bytes = Buffer.from(sealed, 'hex');
    const decipher = createDecipheriv('aes-256-gcm', this.derive('seal'), bytes.subarray(0, NONCE_BYTES));
    decipher.setAuthTag(bytes.subarray(NONCE_BYTES, NONCE_BYTES + TAG_BYTES));
    return Buffer.concat([decipher.update(bytes.subarray(NONCE_BYTES + TAG_BYTES)), decipher.final()]).toString();
  }

  private mac(purpose: string, value: string | Buffer): Buffer {
    return createHmac('sha256', this.secret).update(`${purpose}\0`).update(value).digest();
  }
}

/** Gives a username one spelling, so that a reader has one pseudonym however it was typed or logged. */
export function normaliseUser(name: string): string {
  return unescapeName(name).trim().toLowerCase().normalize();
}
