import { messages, say, type Message } from '#schemas/message.ts';
import { AssetFault, decoding } from '../asset-fault.ts';
import { budgets } from '../budgets.ts';
import { encodeWav, interleaved } from './wav.ts';

const text = messages('sound', {
  /** Why a sound cannot be used. */
  unknown: 'It is not an Ogg Vorbis, Opus, WAV, FLAC or MP3 file.',
  /** Why a sound cannot be used. {format} is a file format, such as FLAC. */
  damaged: 'It is a damaged or empty {format} file.',
  /** A remark on a sound. */
  cut: 'It is too long, and was cut after {seconds, number} seconds.',
});

interface Decoded {
  readonly channelData: Float32Array[];
  readonly sampleRate: number;
}

interface StreamDecoder {
  decode(chunk: Uint8Array): Decoded;
  flush?(): Decoded;
  free(): void;
}

interface SoundFormat {
  readonly name: string;
  /** What a platform is asked whether it can play. */
  readonly type: string;
  readonly extension: string;
}

interface Codec extends SoundFormat {
  /** Matches the file's first bytes, read as Latin-1, after any ID3 tag. */
  readonly start: RegExp;
  readonly load: () => Promise<{ decoder(): StreamDecoder | Promise<StreamDecoder> }>;
}

export const baselineFormat: SoundFormat = { name: 'WAV', type: 'audio/wav', extension: 'wav' };

const codecs: readonly Codec[] = [
  { ...baselineFormat, start: /^RIFF....WAVE/s, load: () => import('@audio/decode-wav') },
  {
    name: 'Ogg Vorbis',
    type: 'audio/ogg; codecs="vorbis"',
    extension: 'ogg',
    start: /^OggS.*vorbis/s,
    load: () => import('@audio/decode-vorbis'),
  },
  {
    name: 'Opus',
    type: 'audio/ogg; codecs="opus"',
    extension: 'opus',
    start: /^OggS.*OpusHead/s,
    load: () => import('@audio/decode-opus'),
  },
  { name: 'FLAC', type: 'audio/flac', extension: 'flac', start: /^fLaC/, load: () => import('@audio/decode-flac') },
  {
    name: 'MP3',
    type: 'audio/mpeg',
    extension: 'mp3',
    start: /^\0*\xff[\xe2-\xe7\xf2-\xf7\xfa-\xff]/,
    load: () => import('@audio/decode-mp3'),
  },
];

/** A tag's size is four bytes of seven bits each. */
function withoutId3(bytes: Uint8Array): Uint8Array {
  if (String.fromCharCode(...bytes.subarray(0, 3)) !== 'ID3') return bytes;
  return bytes.subarray(10 + bytes.subarray(6, 10).reduce((size, byte) => size * 128 + byte, 0));
}

export interface Sound {
  /** Absent when the file itself must not be played: it is too long, or the baseline is as good. */
  readonly format?: SoundFormat;
  /** 16-bit PCM WAV, which every platform plays (MOD-470). */
  readonly baseline: Uint8Array;
  readonly milliseconds: number;
  readonly warnings: readonly Message[];
}

/** Small enough that one chunk of compressed silence stays within the budget's order of size. */
const chunkBytes = 16 * 1024;

function* decodedParts(decoder: StreamDecoder, bytes: Uint8Array): Generator<Decoded> {
  try {
    for (let at = 0; at < bytes.length; at += chunkBytes) yield decoder.decode(bytes.subarray(at, at + chunkBytes));
    if (decoder.flush) yield decoder.flush();
  } finally {
    decoder.free();
  }
}

/** Tells the format by the content, whatever the file is called. Throws an `AssetFault` for what cannot be used. */
export async function openSound(file: Uint8Array): Promise<Sound> {
  const bytes = withoutId3(file);
  const start = String.fromCharCode(...bytes.subarray(0, 2048));
  const codec = codecs.find((each) => each.start.test(start));
  if (!codec) throw new AssetFault(text.unknown);
  const damaged = say(text.damaged, { format: codec.name });
  const decoder = await (await codec.load()).decoder();
  return decoding(damaged, () => {
    const parts: Int16Array[] = [];
    let [samples, channels, rate] = [0, 0, 0];
    for (const { channelData, sampleRate } of decodedParts(decoder, bytes)) {
      if (!channelData[0]?.length) continue;
      channels ||= channelData.length === 2 ? 2 : 1;
      rate ||= sampleRate;
      const part = interleaved(channelData, channels).subarray(0, budgets.soundSamples - samples);
      parts.push(part);
      samples += part.length;
      if (samples === budgets.soundSamples) break;
    }
    if (samples === 0 || !(rate > 0)) throw new AssetFault(damaged);
    const milliseconds = Math.round((samples / channels / rate) * 1000);
    const isCut = samples === budgets.soundSamples;
    return {
      format: isCut || codec.type === baselineFormat.type ? undefined : codec,
      baseline: encodeWav(parts, channels, rate),
      milliseconds,
      warnings: isCut ? [say(text.cut, { seconds: Math.floor(milliseconds / 1000) })] : [],
    };
  });
}
