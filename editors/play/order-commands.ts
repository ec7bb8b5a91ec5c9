import {
  Anchor,
  Binoculars,
  Compass,
  Crosshair,
  Eraser,
  Footprints,
  Hammer,
  Hand,
  Layers,
  PackageOpen,
  Repeat,
  Shield,
  Swords,
  Trash2,
  Umbrella,
  type IconNode,
} from 'lucide';
import type { Intent } from '#authoring/play/aim.ts';
import type { Command } from '#components/commands/command-registry.ts';
import { canTakeStep } from '#engine/game/seat/check-order.ts';
import type { UnitRecord } from '#engine/game/state.ts';
import { messages, say, type Message } from '#schemas/message.ts';
import { orderKinds, stepKinds, type Step } from '#schemas/orders.ts';
import { buildables, type Buildable } from '#schemas/unit-vocabulary.ts';
import type { Cast } from './cast.ts';

const text = messages('play.orders', {
  /** Heading of the commands for the selected units. */
  group: 'Orders',
  /** An order: the unit goes to whatever unseen ground is nearest. */
  explore: 'Explore',
  /** An order. {what} is such as "Fort". */
  build: 'Build: {what}',
  /** Command: empties a unit's order stack. */
  clear: 'Clear the orders',
  /** Command. */
  stack: 'Select the whole stack',
  /** Command. */
  deselect: 'Select nothing',
  /** Command: leaves an order that waits for its tile. */
  cancel: 'Cancel the order',
});

const buildLabel = (what: Buildable) => say(text.build, { what: buildables.terms[what].label });

export const labelOfIntent = (intent: Exclude<Intent, 'auto'>): Message =>
  intent === 'bridge' ? buildLabel(intent) : stepKinds.terms[intent].label;

export const labelOfStep = ({ kind, what, tiles }: Step): Message =>
  what ? buildLabel(what) : kind === 'survey' && !tiles ? text.explore : stepKinds.terms[kind].label;

/** Each order's step, icon and key. One with an intent waits for a tile. */
const orders: readonly [step: Step, icon: IconNode, key?: string, intent?: Exclude<Intent, 'auto'>][] = [
  [{ kind: 'march' }, Footprints, 'm', 'march'],
  [{ kind: 'attack' }, Swords, 'a', 'attack'],
  [{ kind: 'hold' }, Hand, 'h'],
  [{ kind: 'survey' }, Compass, 'x'],
  [{ kind: 'hunt' }, Crosshair, 't'],
  [{ kind: 'survey' }, Binoculars, 'v', 'survey'],
  [{ kind: 'screen' }, Repeat, 'c', 'screen'],
  [{ kind: 'escort' }, Shield, 'e', 'escort'],
  [{ kind: 'load' }, Anchor, 'l', 'load'],
  [{ kind: 'unload' }, PackageOpen, 'u', 'unload'],
  [{ kind: 'paradrop' }, Umbrella, 'd', 'paradrop'],
  ...buildables.names.map((what): (typeof orders)[number] => [
    { kind: 'build', what },
    Hammer,
    undefined,
    what === 'bridge' ? what : undefined,
  ]),
];

/** The orders that some selected unit can take. */
export function stepCommands(cast: Cast): Command[] {
  const { commander, canOrder } = cast.sitting;
  const { units } = commander;
  const able = (step: Step) => (unit: UnitRecord) => canTakeStep(cast.definition(unit.type), step, cast.units);
  return orders
    .filter(([step]) => canOrder && units.some(able(step)))
    .map(([step, icon, key, intent]) => ({
      id: `order.${intent ? `${intent}At` : (step.what ?? step.kind)}`,
      label: intent ? labelOfIntent(intent) : labelOfStep(step),
      group: text.group,
      icon,
      keys: key ? [key] : [],
      pressed: intent && commander.intent === intent,
      run: () =>
        intent
          ? commander.setIntent(commander.intent === intent ? 'auto' : intent)
          : commander.give(step, units.filter(able(step))),
    }));
}

export function selectionCommands({ sitting }: Cast): Record<'stack' | 'clear' | 'disband' | 'escape', Command> {
  const { commander, canOrder, sight } = sitting;
  const { units, selection, intent } = commander;
  const stack = sight.own.units
    .filter(({ tile, carrier }) => tile === selection?.tile && carrier === 0)
    .map(({ id }) => id);
  const { group } = text;
  return {
    stack: {
      ...{ id: 'order.stack', label: text.stack, group, icon: Layers, keys: ['s'], disabled: stack.length === 0 },
      run: () => commander.select({ tile: selection!.tile, units: stack }),
    },
    clear: {
      ...{ id: 'order.clear', label: text.clear, group, icon: Eraser, keys: ['Backspace'] },
      disabled: !canOrder || !units.some(({ steps, disbanding }) => steps.length > 0 || disbanding),
      run: () => commander.restack(() => []),
    },
    disband: {
      ...{ id: 'order.disband', label: orderKinds.terms.disband.label, group, icon: Trash2, keys: ['Delete'] },
      disabled: !canOrder || units.length === 0,
      run: () => commander.send(units.map(({ id }) => ({ kind: 'disband', unit: id }))),
    },
    escape: {
      ...{ id: 'order.escape', label: intent === 'auto' ? text.deselect : text.cancel, group, disabled: !selection },
      keys: sitting.playback ? [] : ['Escape'],
      run: () => (intent === 'auto' ? commander.select(undefined) : commander.setIntent('auto')),
    },
  };
}
