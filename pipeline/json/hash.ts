import { sha256Hex } from '../digest.ts';
import { canonicalJson } from './canonical.ts';

/** The SHA-256 of a value's canonical JSON, in hex. */
export const hashOfJson = (value: unknown): Promise<string> =>
  sha256Hex(new TextEncoder().encode(canonicalJson(value)));
