/** Gives a whole number from a whole number. */
export type Arithmetic = (value: number) => number;

const form = /^([*×x/÷:+\-−=])\s*(\d{0,9})(?:[.,](\d{1,6}))?\s*(%?)$/i;

/** The nearest whole number to a fraction, with halves rounded up. Exact, so 15 × 1.1 is 16.5 and gives 17. */
function nearest(numerator: bigint, denominator: bigint): number {
  const doubled = 2n * numerator + denominator;
  const rest = ((doubled % (2n * denominator)) + 2n * denominator) % (2n * denominator);
  return Number((doubled - rest) / (2n * denominator));
}

/** Reads "×1.2", "*1,2", "/2", "+3", "-10%" or "=5". Undefined for anything else, a division by zero included. */
export function readArithmetic(written: string): Arithmetic | undefined {
  const [, sign, whole = '', decimals = '', percent] = form.exec(written.normalize('NFKC').trim()) ?? [];
  if (!sign || whole + decimals === '') return undefined;
  const top = BigInt(whole + decimals);
  const bottom = 10n ** BigInt(decimals.length + (percent ? 2 : 0));
  const times = (by: bigint, over: bigint) => (value: number) => nearest(BigInt(value) * by, over);
  if ('*×xX'.includes(sign)) return times(top, bottom);
  if ('/÷:'.includes(sign)) return top === 0n ? undefined : times(bottom, top);
  if (sign === '=') return percent ? times(top, bottom) : () => nearest(top, bottom);
  const step = sign === '+' ? top : -top;
  return percent ? times(bottom + step, bottom) : (value) => nearest(BigInt(value) * bottom + step, bottom);
}
