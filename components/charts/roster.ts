import { marginIn, verdictIn, type CounterWeb } from '#engine/balance/counter-web.ts';
import { noAttack } from '#engine/balance/margin.ts';
import { titleOf } from '#engine/units/traits.ts';
import { messages, say, type Message } from '#schemas/message.ts';
import type { Unit } from '#schemas/unit.ts';

const text = messages('counterWeb.pairing', {
  /** Describes one pairing of units. {margin} is in thousandths, and positive when the attacker gains. */
  margin:
    '{attacker} attacking {defender}: margin {margin, number, ::sign-except-zero}‰. {verdict, select, wins {{attacker} wins the matchup.} loses {{defender} wins the matchup.} other {Neither wins the matchup.}}',
  /** Describes a pairing of units in which there is no fight. */
  noAttack: '{attacker} cannot attack {defender}.',
});

/** What the charts of a counter web draw. */
export interface Roster {
  readonly web: CounterWeb;
  /** The units that the web was made from, in the same places. */
  readonly units: readonly Unit[];
  /** The places of those to show, in order. */
  readonly shown: readonly number[];
}

/** Two places in a roster. */
export interface Pairing {
  readonly attacker: number;
  readonly defender: number;
}

declare global {
  interface HTMLElementEventMap {
    /** A unit's place in its roster. */
    'elc-pick-unit': CustomEvent<number>;
    'elc-pick-pairing': CustomEvent<Pairing>;
  }
}

export function describePairing({ web, units }: Roster, pairing: Pairing): Message {
  const margin = marginIn(web, pairing.attacker, pairing.defender);
  const verdict = ['loses', 'even', 'wins'][verdictIn(web, pairing.attacker, pairing.defender) + 1]!;
  const names = { attacker: titleOf(units[pairing.attacker]!), defender: titleOf(units[pairing.defender]!) };
  return margin === noAttack ? say(text.noAttack, names) : say(text.margin, { ...names, margin, verdict });
}
