import { documentHead, itemReferenceMembers } from './document-head.ts';
import { group, list, optional, type ValueOf } from './fields.ts';
import { messages, term } from './message.ts';
import { extensionBlock, unitField } from './unit.ts';

const reasons = messages('unitSet.ruledOut', {
  /** Why a unit set cannot say which unit plays which part. */
  roles: 'What a unit does follows from its class and flags, never from its id.',
  /** Why a unit set cannot hold a table of attack values. */
  matrix: 'Combat is eight integers on each unit, with no table by target.',
  /** Why a unit set cannot change Industry levels. */
  ladder: 'The Industry ladder is a rule. A set only places each unit on it.',
});

export const unitSetField = group(
  term('unitSet', 'Unit set', 'The roster that a game is played with.'),
  'US-700',
  {
    ...documentHead('setId', 'MOD-190'),
    suggestedRulePreset: optional(
      group(
        term(
          'unitSet.suggestedRulePreset',
          'Suggested rule preset',
          'Game setup starts from this preset when the set is chosen.',
        ),
        'MOD-190',
        itemReferenceMembers,
      ),
    ),
    units: list(term('unitSet.units', 'Units', 'Every unit of the set, in display order.'), 'US-700', unitField, {
      minItems: 1,
      maxItems: 2000,
      idMember: 'id',
    }),
  },
  {
    ruledOut: [
      extensionBlock,
      { names: /^role/i, rule: 'MOD-200', reason: reasons.roles },
      { names: /matrix|^combat/i, rule: 'MOD-260', reason: reasons.matrix },
      { names: /^industry|ladder/i, rule: 'MOD-235', reason: reasons.ladder },
    ],
  },
);

export type UnitSet = ValueOf<typeof unitSetField>;
