import { idField, nameField, proseField } from './document-head.ts';
import { boolean, choice, flags, group, integer, list, nullable, optional, text, type ValueOf } from './fields.ts';
import { oneLinePattern } from './identifiers.ts';
import { messages, term } from './message.ts';
import { buildables, domains, flagGroups, restrictiveFlags, unitClasses, unitFlags } from './unit-vocabulary.ts';
import { cityClasses, cityTraits, movementClasses } from './world-vocabulary.ts';

const identity = group(term('unit.identity', 'Identity', 'What the unit is called and what it is for.'), 'US-070', {
  id: idField(term('unit.id', 'Id', 'How scenarios, art and translations name it. Keep it once published.'), 'US-070'),
  name: nameField(term('unit.name', 'Name', 'What players see.'), 'US-070'),
  role: text(term('unit.role', 'Role', 'One line on what to build it for.'), 'US-070', {
    localizable: true,
    pattern: oneLinePattern,
  }),
  description: proseField(
    term('unit.description', 'Description', 'The text of its card in the encyclopedia.'),
    'US-070',
  ),
  class: choice(
    term('unit.class', 'Class', 'The group that Doctrines, Requisitions and city discounts go by.'),
    'US-090',
    unitClasses,
  ),
});

const movement = group(term('unit.movement', 'Movement', 'Where the unit can go, and how fast.'), 'US-120', {
  domain: choice(
    term('unit.domain', 'Domain', 'Decides which attack value an enemy uses against it.'),
    'US-120',
    domains,
  ),
  terrainClass: choice(
    term('unit.terrainClass', 'Movement class', 'The column of the terrain set that gives its entry costs.'),
    'US-120',
    movementClasses,
  ),
  draft: integer(
    term('unit.draft', 'Draft', 'The least depth of water that a ship can enter; 0 for the rest.'),
    'US-120',
    0,
    3,
  ),
  move: integer(
    term('unit.move', 'Move', 'Tiles a turn over open ground: each is 4 movement points.'),
    'US-120',
    0,
    30,
    { default: 1 },
  ),
});

const vision = group(term('unit.sight', 'Vision', 'How far the unit sees, and how long it can stay out.'), 'US-120', {
  vision: integer(
    term('unit.vision', 'Vision', 'How far it sees terrain and surface units, in tiles.'),
    'US-120',
    0,
    12,
    { default: 2 },
  ),
  visionAir: integer(
    term('unit.visionAir', 'Air vision', 'How far it sees aircraft. At least its vision.'),
    'US-120',
    0,
    16,
    { default: 2 },
  ),
  endurance: integer(
    term('unit.endurance', 'Endurance', 'Turns away from a base before it is lost; 0 is no limit.'),
    'US-120',
    0,
    60,
  ),
});

const cost = group(term('unit.costs', 'Cost', 'What it takes to build the unit and to keep it.'), 'US-180', {
  cost: integer(term('unit.cost', 'Cost', 'The Works that a city spends to build one.'), 'US-180', 1, 999, {
    default: 20,
  }),
  upkeep: integer(term('unit.upkeep', 'Upkeep', 'The Works that it costs each turn.'), 'US-180', 0, 20, { default: 1 }),
  manpower: integer(term('unit.manpower', 'Manpower', 'The Population that it takes from its city.'), 'US-180', 0, 10, {
    default: 1,
  }),
});

const combat = group(term('unit.combat', 'Combat', 'The eight numbers that decide every fight.'), 'US-230', {
  hits: integer(term('unit.hits', 'Hits', 'The rounds that it can lose before it dies.'), 'US-230', 1, 20, {
    default: 3,
  }),
  atkLand: integer(
    term('unit.atkLand', 'Land attack', 'Its strength against land units; 0 cannot attack them.'),
    'US-230',
    0,
    99,
    { default: 3 },
  ),
  atkSea: integer(
    term('unit.atkSea', 'Sea attack', 'Its strength against ships; 0 cannot attack them.'),
    'US-230',
    0,
    99,
  ),
  atkAir: integer(
    term('unit.atkAir', 'Air attack', 'Its strength against aircraft; 0 cannot attack them.'),
    'US-230',
    0,
    99,
  ),
  def: integer(term('unit.def', 'Defence', 'Its strength when anything attacks it.'), 'US-230', 1, 99, { default: 3 }),
  flak: integer(
    term('unit.flak', 'Flak', 'One shot at an attacking aircraft, before the first round.'),
    'US-230',
    0,
    99,
  ),
  strikeRun: integer(
    term('unit.strikeRun', 'Strike run', 'Rounds before it breaks off an attack; 0 fights to the end.'),
    'US-230',
    0,
    10,
  ),
  initiativeBase: integer(
    term('unit.initiativeBase', 'Initiative', 'Units with more of it act earlier in a turn.'),
    'US-230',
    0,
    20,
    { default: 5 },
  ),
});

const carryDomains = term('unit.carryDomains', 'Carries', 'The domains of the units that it can load.');

const transport = group(term('unit.transport', 'Transport', 'Carrying, and being carried.'), 'US-300', {
  slots: integer(term('unit.slots', 'Slots', 'The room that it takes aboard a carrier.'), 'US-300', 1, 12),
  capacity: integer(term('unit.capacity', 'Capacity', 'The slots of cargo that it holds.'), 'US-300', 0, 24),
  carryDomains: list(carryDomains, 'US-300', choice(carryDomains, 'US-300', domains), { maxItems: 3, unique: true }),
  carryMaxSlots: integer(
    term('unit.carryMaxSlots', 'Largest cargo', 'The most slots that one carried unit may take.'),
    'US-300',
    0,
    12,
  ),
});

const requiresTraits = term(
  'unit.requiresTraits',
  'Needs traits',
  'Up to three traits, all of which the city must have.',
);

/** The Integration of a neutral city when it is taken. Only `administer` raises it. */
export const capturedIntegration = 50;

const buildRequirements = group(term('unit.buildRequirements', 'Build', 'Which cities can build the unit.'), 'US-350', {
  minIndustry: integer(
    term('unit.minIndustry', 'Industry', 'Its tier: 1 Depot, 2 Workshop, 3 Foundry, 4 Arsenal.'),
    'US-350',
    1,
    4,
  ),
  minCityClass: choice(
    term('unit.minCityClass', 'City class', 'The smallest city that can build it.'),
    'US-350',
    cityClasses,
  ),
  coastal: boolean(
    term('unit.coastal', 'Coastal city', 'Only a city beside water can build it. Every ship needs this.'),
    'US-350',
  ),
  requiresTraits: list(requiresTraits, 'US-350', choice(requiresTraits, 'US-350', cityTraits), {
    maxItems: 3,
    unique: true,
  }),
  minIntegration: integer(
    term('unit.minIntegration', 'Integration', 'The least Integration that the city must have.'),
    'US-350',
    0,
    100,
  ),
});

const flagSet = flags(
  term('unit.flags', 'Flags', 'What the unit can do, beyond moving and fighting.'),
  'US-470',
  unitFlags,
  {
    groups: flagGroups,
    restrictive: restrictiveFlags,
  },
);

const builds = term('unit.buildables', 'Buildables', 'What it can build. Goes with the Construct flag.');

const capabilities = group(
  term('unit.capabilities', 'Capabilities', 'The numbers behind some of the flags.'),
  'US-380',
  {
    buildables: optional(list(builds, 'US-380', choice(builds, 'US-380', buildables), { maxItems: 4, unique: true })),
    commandRating: optional(
      nullable(
        integer(
          term('unit.commandRating', 'Command rating', 'The size of a Formation that it leads; empty means 8.'),
          'US-380',
          1,
          16,
        ),
      ),
    ),
    interceptZone: optional(
      integer(
        term('unit.interceptZone', 'Intercept zone', 'How far away it intercepts. Goes with the Intercept flag.'),
        'US-380',
        0,
        8,
      ),
    ),
    supplyRadius: optional(
      integer(
        term('unit.supplyRadius', 'Supply radius', 'How far away it supplies. Goes with the Supply flag.'),
        'US-380',
        0,
        12,
      ),
    ),
    integrationRate: optional(
      integer(
        term('unit.integrationRate', 'Integration rate', 'Integration added each turn. Goes with the Administer flag.'),
        'US-380',
        0,
        25,
      ),
    ),
    bombardRange: optional(
      integer(
        term('unit.bombardRange', 'Bombard range', 'How far away it attacks. Goes with the Bombard flag.'),
        'US-380',
        0,
        8,
      ),
    ),
    dropRange: optional(
      integer(term('unit.dropRange', 'Drop range', 'How far it jumps. Goes with the Paradrop flag.'), 'US-380', 0, 20),
    ),
  },
);

/** The panels whose members lie directly in the unit record. Each group or flags member is a panel of its own. */
export const unitPanels = { identity, movement, vision, cost, combat, transport };

const reasons = messages('unit.ruledOut', {
  /** Why a unit record cannot hold a table of attack values. */
  matrix: 'Combat is eight integers, with no table by target, class or terrain.',
  /** Why a unit record cannot hold terrain costs. */
  terrain: 'Movement costs and passability belong to the terrain set.',
  /** Why a unit record cannot list other units. */
  whitelist: 'Cargo goes by domain and slots, and detection by flags, never by a list of units.',
  /** Why a document cannot hold extra data of the author's own. */
  extension: 'The format has no extension block.',
});

export const extensionBlock = { names: /^x[-_]|^extensions?$/i, rule: 'MOD-225', reason: reasons.extension };

export const unitField = group(
  term('unit', 'Unit', 'One kind of unit.'),
  'US-700',
  {
    ...identity.members,
    ...movement.members,
    ...vision.members,
    ...cost.members,
    ...combat.members,
    ...transport.members,
    buildRequirements,
    flags: optional(flagSet),
    capabilities: optional(capabilities),
  },
  {
    ruledOut: [
      extensionBlock,
      {
        names: /matrix|^combat|modifiers?$|^vs|(attack|atk|def).*(table|by|vs|against)/i,
        rule: 'MOD-260',
        reason: reasons.matrix,
      },
      {
        names: /(terrain|move|movement)_?costs?|passab|landing|road_?effect/i,
        rule: 'MOD-270',
        reason: reasons.terrain,
      },
      { names: /whitelist|^(canCarry|carries|visibleTo|seenBy)$/i, rule: 'MOD-250', reason: reasons.whitelist },
    ],
  },
);

export type Unit = ValueOf<typeof unitField>;
