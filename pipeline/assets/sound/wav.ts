/** 16-bit samples in one or two channels. Any other arrangement is mixed down to one. */
export function interleaved(sources: readonly Float32Array[], channels: number): Int16Array {
  const frames = sources[0]!.length;
  const samples = new Int16Array(frames * channels);
  for (let channel = 0; channel < channels; channel++) {
    const mixed = sources.length === channels ? [sources[channel]!] : sources;
    for (let frame = 0; frame < frames; frame++) {
      let sum = 0;
      for (const source of mixed) sum += source[frame]!;
      const level = Math.max(-1, Math.min(1, sum / mixed.length));
      samples[frame * channels + channel] = Math.round(level * (level < 0 ? 32_768 : 32_767));
    }
  }
  return samples;
}

const headerBytes = 44;

export function encodeWav(parts: readonly Int16Array[], channels: number, rate: number): Uint8Array {
  const dataBytes = parts.reduce((sum, part) => sum + part.byteLength, 0);
  const file = new Uint8Array(headerBytes + dataBytes);
  const view = new DataView(file.buffer);
  file.set(new TextEncoder().encode('RIFF    WAVEfmt                     data'));
  view.setUint32(4, file.length - 8, true);
  view.setUint32(16, 16, true);
  view.setUint16(20, 1, true);
  view.setUint16(22, channels, true);
  view.setUint32(24, rate, true);
  view.setUint32(28, rate * channels * 2, true);
  view.setUint16(32, channels * 2, true);
  view.setUint16(34, 16, true);
  view.setUint32(40, dataBytes, true);
  const samples = new Int16Array(file.buffer, headerBytes);
  parts.reduce((at, part) => (samples.set(part, at), at + part.length), 0);
  return file;
}
