import type { Doctrine } from '#schemas/command-library.ts';
import { messages, say, type Message } from '#schemas/message.ts';
import { engageThreshold } from '../game/cascade/targets.ts';

const text = messages('doctrineWords', {
  /** The first sentence about a Doctrine. */
  posture:
    'A unit on this Doctrine {posture, select, hold {stays at its post} march {goes to the friendly city nearest the front} screen {patrols between its city and the front} survey {explores the nearest unseen ground} hunt {goes for the nearest known enemy or city} other {stays with a unit that needs cover}}.',
  /** A sentence about a Doctrine. {chance} is from 0 to 1. */
  engage:
    'It attacks when its chance to win is {chance, number, ::percent .#} or better, {pursue, plural, =0 {and never strays to do so} one {and strays one tile to do so} other {and strays up to # tiles to do so}}.',
  /** A sentence about a Doctrine. */
  neverEngages: 'It attacks no unit unless it is told to.',
  /** A sentence about a Doctrine. */
  seize: '{seize, select, true {It takes cities unasked, if it can capture.} other {It leaves cities alone.}}',
  /** A sentence about a Doctrine. {share} is from 0 to 1. */
  withdraw: 'With less than {share, number, ::percent .#} of its hits, it goes home to mend.',
  /** A sentence about a Doctrine. */
  neverWithdraws: 'It stays out however hurt it is.',
  /** A sentence about a Doctrine. */
  evasive: 'It plans its routes around known enemies.',
  /** A sentence about a Doctrine. */
  role: 'As an escort, it {role, select, vanguard {goes ahead} line {goes alongside} support {shares its leader’s tile} other {goes behind}}.',
});

/** What a unit on a Doctrine will do, in plain sentences. */
export function describeDoctrine(doctrine: Omit<Doctrine, 'id' | 'name'>): Message[] {
  const { posture, pursue, seize, withdraw, stance, role } = doctrine;
  const threshold = engageThreshold(doctrine);
  return [
    say(text.posture, { posture }),
    threshold > 1000 ? text.neverEngages : say(text.engage, { chance: threshold / 1000, pursue }),
    say(text.seize, { seize: String(seize) }),
    withdraw > 0 ? say(text.withdraw, { share: withdraw / 1000 }) : text.neverWithdraws,
    ...(stance === 'evasive' ? [text.evasive] : []),
    ...(role ? [say(text.role, { role })] : []),
  ];
}
