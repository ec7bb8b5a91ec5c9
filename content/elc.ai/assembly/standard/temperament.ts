import { Options } from '@everylastcity/plugin-sdk/assembly/options';

export const options = new Options();

const chosen = options.choice(
  'temperament',
  'Temperament',
  'A Marshal weighs war and Industry alike. A Raider strikes early and at worse odds. A Steward builds, and strikes late.',
  ['marshal', 'raider', 'steward'],
  ['Marshal', 'Raider', 'Steward'],
);

export class Temperament {
  /** The ‰ chance to win at which its units attack unasked. */
  engage: i32;
  /** The strength, in per cent of the defence, with which it storms a city. */
  storm: i32;
  /** What a rival's city is worth, in per cent of a neutral one. */
  enmity: i32;
  /** The turns within which an upgrade must pay for itself. */
  patience: i32;
  /** One in this many of its cities may be upgrading at a time. */
  builders: i32;
  /** The troops that it raises before all else, for each hundred of its cities on a contested land mass. */
  levy: i32;
}

export function temperament(): Temperament {
  if (chosen.value === 'raider') return { engage: 520, storm: 100, enmity: 130, patience: 24, builders: 6, levy: 200 };
  if (chosen.value === 'steward') return { engage: 680, storm: 150, enmity: 70, patience: 60, builders: 2, levy: 80 };
  return { engage: 600, storm: 120, enmity: 100, patience: 40, builders: 3, levy: 140 };
}
