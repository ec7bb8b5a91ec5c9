import { html } from 'lit';
import { BadgeCheck, Puzzle } from 'lucide';
import type { ElcElement } from '#components/base/elc-element.ts';
import { icon } from '#components/base/icon.ts';
import { messages } from '#schemas/message.ts';

/** What several parts of the game screen say. */
export const words = messages('play.words', {
  /** Button that ends a playtest. */
  back: 'Back to the editor',
  /** The label of a game that uses only built-in content. */
  certified: 'Certified',
  /** Explains the label "Certified". */
  certifiedHelp: 'Everything that affects this game is certified, built-in content.',
  /** The label of a game that uses other content. */
  modded: 'Modded',
  /** Explains the label "Modded". */
  moddedHelp: 'Some of what affects this game comes from a mod.',
  /** The title of a game that has none of its own. */
  untitled: 'Untitled game',
  /** The title of a goal: a city to take. */
  warrant: 'Warrant',
  /** A heading. */
  turn: 'Turn {turn}',
  /** Button. */
  replay: 'Watch the replay',
  /** An amount of Works, the currency of production. */
  works: '{works, number, ::.#}',
  /** How long something takes. */
  turns: '{turns, plural, one {# turn} other {# turns}}',
  /** A part and its whole, such as the hits that a unit has left. */
  outOf: '{part, number, ::.#} of {whole, number, ::.#}',
});

/** Certified or Modded (MOD-170). */
export function gameLabel({ t }: ElcElement, isCertified: boolean) {
  return isCertified
    ? html`<span class="badge success" title=${t(words.certifiedHelp)}>${icon(BadgeCheck)}${t(words.certified)}</span>`
    : html`<span class="badge" title=${t(words.moddedHelp)}>${icon(Puzzle)}${t(words.modded)}</span>`;
}
