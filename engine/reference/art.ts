import { defaultCityBands } from '#schemas/asset-pack.ts';
import { term } from '#schemas/message.ts';
import { spriteStates } from '#schemas/sprites.ts';
import { vocabulary } from '#schemas/vocabulary.ts';
import { labelsOf, ruleArea } from './area.ts';

export const artRules = ruleArea(
  term('ruleArea.art', 'Art and sound', 'How pictures, sounds and names are supplied and chosen.'),
  vocabulary('rule.art', 'MOD-320', {
    'MOD-330': [
      'A unit’s art',
      'A unit shows the picture named after its id, unless it names another asset key. A copy of a unit does not take its art, and a renamed unit keeps it.',
    ],
    'MOD-400': [
      'Asset packs',
      'A pack maps asset keys to files. One that lies beside a set or a map applies only there, and comes first. Global packs come next, by priority, and the built-in art last.',
    ],
    'MOD-410': [
      'Pictures',
      'A picture is a PNG, SVG, WebP or AVIF file of any size. Installing it draws the SVG and packs everything into atlases.',
    ],
    'MOD-420': [
      'Seat colours',
      'A mask of the same size as a picture says where a seat’s colours go: red for its foreground, and green for its background. No colour of the picture itself is reserved.',
    ],
    'MOD-430': [
      'Sprite states',
      'A unit can have a different picture in each of these states: {states}. A viewer is shown only the states that its fog lets it know.',
    ],
    'MOD-440': [
      'Choosing a sprite',
      'A unit’s entries are tried in order, and the first whose states all hold is used. A unit that has entries needs a normal one. A unit with none uses the picture named after its id, or else the glyph of its class.',
    ],
    'MOD-450': [
      'City pictures',
      'A city’s picture goes by its Industry level and its band of Integration. There are {bands} bands, unless a pack declares its own.',
    ],
    'MOD-460': [
      'Asset keys',
      'Every picture has a key of ids joined by dots, such as unit.rifles or woods.edge_n. The keys that the game looks for are published.',
    ],
    'MOD-470': [
      'Sounds',
      'Each unit can have sounds for attack, defeat and movement, as Ogg Vorbis, Opus, WAV, FLAC or MP3. Installing adds a copy that every browser can play.',
    ],
    'MOD-480': ['Unit names', 'A list of names can be given for each unit id. Without one, units are numbered.'],
    'MOD-490': ['Other names', 'A pack can extend or replace the names of AI players and of games.'],
    'MOD-500': [
      'Checks on assets',
      'Every picture and sound must decode, and every mask must fit its picture. A picture that is too large is scaled down, with a warning.',
    ],
    'MOD-505': [
      'The compiled bundle',
      'The game draws from a bundle that is made when a package is installed. It is in no hash, and is made again whenever it is missing.',
    ],
  }),
  { states: labelsOf(spriteStates), bands: defaultCityBands.length },
);
