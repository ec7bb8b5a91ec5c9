import {
  classSoundKey,
  interfaceSoundKey,
  interfaceSounds,
  unitSoundEvents,
  unitSoundKey,
  type InterfaceSound,
  type UnitSoundEvent,
} from '#schemas/asset-keys.ts';
import { unitClasses, type UnitClass } from '#schemas/unit-vocabulary.ts';
import { synthesize, type Voice } from './synth.ts';

const voice = (wave: Voice['wave'], from: number, to: number, length: number, more: Partial<Voice> = {}): Voice => ({
  wave,
  pitch: [from, to],
  length,
  ...more,
});
const later = (delay: number, voices: readonly Voice[]) =>
  voices.map((each) => ({ ...each, at: (each.at ?? 0) + delay }));
const repeated = (count: number, gap: number, voices: readonly Voice[]) =>
  Array.from({ length: count }, (_, index) => later(index * gap, voices)).flat();

const shot = [voice('noise', 5000, 900, 0.14), voice('sine', 220, 70, 0.07)];
const boom = (length: number, pitch: number) => [
  voice('noise', pitch * 22, pitch * 1.5, length),
  voice('sine', pitch, pitch / 3, length * 0.6, { gain: 1.3 }),
];
const engine = (pitch: number, throb: number) => [
  voice('saw', pitch, pitch * 1.2, 0.7, { swell: 0.3, throb }),
  voice('noise', 350, 450, 0.7, { swell: 0.3, gain: 0.3 }),
];
const splash = voice('noise', 3200, 700, 0.7, { swell: 0.12, gain: 0.5 });
const bubbles = [310, 480, 260, 560, 390].map((pitch, index) =>
  voice('sine', pitch, pitch * 1.9, 0.09, { at: index * 0.11, gain: 0.5 }),
);

/** Notes as semitones from A4, one after another. The last rings on. */
const tune = (gap: number, ...notes: number[]) =>
  notes.flatMap((note, index) => {
    const [pitch, at, length] = [440 * 2 ** (note / 12), index * gap, gap * (index === notes.length - 1 ? 5 : 2)];
    return [
      voice('triangle', pitch, pitch, length, { at }),
      voice('sine', pitch / 2, pitch / 2, length, { at, gain: 0.4 }),
    ];
  });

const effects = {
  volley: [0, 0.09, 0.23, 0.3].flatMap((at) => later(at, shot)),
  single_shots: repeated(2, 0.28, shot),
  machine_gun: repeated(8, 0.06, shot),
  cannon: [...shot, ...boom(0.6, 120)],
  shelling: [
    ...boom(0.5, 90),
    voice('sine', 1900, 800, 0.45, { at: 0.15, swell: 0.7, gain: 0.2 }),
    ...later(0.55, boom(0.6, 70)),
  ],
  flak: repeated(4, 0.15, boom(0.22, 190)),
  broadside: repeated(3, 0.17, boom(0.9, 65)),
  torpedo: [voice('noise', 600, 2400, 0.5, { swell: 0.6, gain: 0.4 }), ...bubbles, ...later(0.55, boom(0.7, 55))],
  bombs: [voice('sine', 2100, 650, 0.55, { swell: 0.7, gain: 0.3 }), ...later(0.5, repeated(3, 0.13, boom(0.5, 75)))],
  launch: [voice('noise', 400, 4000, 0.65, { swell: 0.5, gain: 0.6 }), ...later(0.55, boom(0.9, 60))],
  fallen: [voice('noise', 700, 150, 0.2), ...later(0.08, tune(0.12, -14, -17, -21))],
  wreck: [
    ...boom(0.9, 80),
    ...[820, 1310, 590].map((pitch, index) =>
      voice('triangle', pitch, pitch * 0.95, 0.2, { at: 0.2 + index * 0.12, gain: 0.2 }),
    ),
  ],
  sinking: [...boom(0.7, 60), { ...splash, at: 0.2 }, ...later(0.6, bubbles)],
  crash: [voice('saw', 420, 110, 0.65, { swell: 0.3, throb: 24, gain: 0.6 }), ...later(0.55, boom(0.7, 85))],
  march: repeated(4, 0.16, [voice('noise', 1300, 300, 0.09), voice('sine', 110, 60, 0.06)]),
  tracks: [...engine(48, 15), ...repeated(7, 0.08, [voice('noise', 3500, 2000, 0.03, { at: 0.05, gain: 0.25 })])],
  wheels: engine(85, 28),
  ship: [...engine(42, 7), { ...splash, swell: 0.4, gain: 0.3 }],
  sail: [{ ...splash, swell: 0.4 }],
  sonar: [voice('sine', 1250, 1230, 0.7), voice('sine', 1250, 1230, 0.5, { at: 0.35, gain: 0.25 })],
  propellers: [...engine(104, 38), ...engine(107, 41)],
  jet: [voice('noise', 4200, 700, 0.75, { swell: 0.35 }), voice('sine', 1500, 850, 0.75, { swell: 0.35, gain: 0.1 })],
} satisfies Record<string, Voice[]>;
type Effect = keyof typeof effects;

const ofClass: Record<UnitClass, Record<UnitSoundEvent, Effect>> = {
  infantry: { attack: 'volley', defeat: 'fallen', move: 'march' },
  armour: { attack: 'cannon', defeat: 'wreck', move: 'tracks' },
  artillery: { attack: 'shelling', defeat: 'wreck', move: 'wheels' },
  support: { attack: 'single_shots', defeat: 'fallen', move: 'march' },
  fighter: { attack: 'machine_gun', defeat: 'crash', move: 'jet' },
  bomber: { attack: 'bombs', defeat: 'crash', move: 'propellers' },
  missile: { attack: 'launch', defeat: 'wreck', move: 'jet' },
  warship: { attack: 'cannon', defeat: 'sinking', move: 'ship' },
  submarine: { attack: 'torpedo', defeat: 'sinking', move: 'sonar' },
  transport: { attack: 'single_shots', defeat: 'sinking', move: 'ship' },
};

/** Where a unit does not sound like the rest of its class. */
const ofUnit: Record<string, Partial<Record<UnitSoundEvent, Effect>>> = {
  militia: { attack: 'single_shots' },
  scouts: { attack: 'machine_gun', defeat: 'wreck', move: 'wheels' },
  magistrate: { move: 'wheels' },
  marines: { attack: 'machine_gun' },
  flak_battery: { attack: 'flak' },
  supply_column: { defeat: 'wreck', move: 'wheels' },
  cutter: { attack: 'flak', move: 'sail' },
  battleship: { attack: 'broadside' },
  carrier: { attack: 'flak' },
};

const signals: Record<InterfaceSound, Voice[]> = {
  select: tune(0.02, 10),
  order: tune(0.045, 3, 10),
  refuse: repeated(2, 0.12, [voice('saw', 150, 130, 0.12)]),
  turn: tune(0.13, -2, 3),
  built: [
    ...repeated(2, 0.11, [voice('noise', 5000, 2500, 0.04), voice('triangle', 1400, 1380, 0.09)]),
    ...later(0.24, tune(0.08, 7)),
  ],
  capture: tune(0.1, -2, 3, 7, 10),
  victory: tune(0.16, -2, 3, 7, 10, 7, 10, 15),
  defeat: tune(0.24, 0, -2, -4, -5, -12),
};

/** The samples of each sound by its name, and the name that each asset key plays. */
export function stockSounds(): { samples: Map<string, Int16Array>; keys: Map<string, string> } {
  const keys = new Map<string, string>();
  const samples = new Map<string, Int16Array>();
  const add = (key: string, name: string, voices: readonly Voice[], loudness: number) => {
    keys.set(key, name);
    if (!samples.has(name)) samples.set(name, synthesize(name, voices, loudness));
  };
  for (const event of unitSoundEvents) {
    const addEffect = (key: string, effect?: Effect) =>
      effect && add(key, effect, effects[effect], event === 'move' ? 0.35 : 0.8);
    for (const name of unitClasses.names) addEffect(classSoundKey(name, event), ofClass[name][event]);
    for (const [id, own] of Object.entries(ofUnit)) addEffect(unitSoundKey(id, event), own[event]);
  }
  for (const name of interfaceSounds) add(interfaceSoundKey(name), name, signals[name], 0.45);
  return { samples, keys };
}
