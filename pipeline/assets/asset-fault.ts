import type { Message } from '#schemas/message.ts';

/** Thrown for a file that cannot be used. Anything else that is thrown is a fault of ours, or of the platform. */
export class AssetFault extends Error {
  constructor(readonly reason: Message) {
    super(reason.text);
  }
}

/** Runs a decoder, which tells a damaged file only by throwing. */
export async function decoding<T>(reason: Message, decode: () => T | Promise<T>, recover?: () => unknown): Promise<T> {
  try {
    return await decode();
  } catch (thrown) {
    recover?.();
    throw thrown instanceof AssetFault ? thrown : new AssetFault(reason);
  }
}
