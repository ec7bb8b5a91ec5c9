import { contentTypeFacts, contentTypes } from '#schemas/content-types.ts';
import { idPattern, packageIdPattern } from '#schemas/identifiers.ts';
import { engineApiVersion } from '#schemas/manifest.ts';
import { term } from '#schemas/message.ts';
import { vocabulary } from '#schemas/vocabulary.ts';
import { labelsOf, ruleArea } from './area.ts';

const MiB = 1024 * 1024;

export const packageRules = ruleArea(
  term('ruleArea.packages', 'Packages', 'How content is packed, named, checked and installed.'),
  vocabulary('rule.packages', 'MOD-320', {
    'MOD-020': [
      'A package',
      'A package is a ZIP archive with manifest.json at its top, usually named .elcmod. Any archiver can make one, so long as it stores or deflates its files and does not encrypt them.',
    ],
    'MOD-030': [
      'The manifest',
      'The manifest gives the package’s id, version, name, description, authors, licence, dependencies and content. The version is three numbers, and the licence is an SPDX expression. Its range of engine versions must admit {engine}.',
    ],
    'MOD-040': [
      'Content',
      'The manifest lists each item under its type and key, with the path of its file. A document’s own id equals its key. The types are: {types}.',
    ],
    'MOD-050': [
      'Dependencies',
      'A package names the packages that it needs, each with a range of versions. It cannot be enabled until they are installed, and no chain of dependencies may lead back to it.',
    ],
    'MOD-060': [
      'Built-in packages',
      'The stock content is made of ordinary, read-only packages. Their hashes are fixed for each release, which is what makes them certified.',
    ],
    'MOD-070': [
      'The Mod Manager',
      'The Mod Manager installs, enables, updates and uninstalls packages, with no restart. It decides what can be chosen at game setup. A built-in package cannot be uninstalled.',
    ],
    'MOD-080': [
      'Checked before use',
      'A package is checked in full before it is installed. Every problem is reported at once, with its file, field and reason, and a package with an error leaves nothing behind.',
    ],
    'MOD-085': [
      'Limits on archives',
      'An archive is refused when it has too many files, expands too far, or disagrees with its own headers. Paths are relative, with no “..” and no links, and no two may differ only in letter case.',
    ],
    'MOD-095': [
      'Content cannot run',
      'Nothing in a package is loaded as a page, script or style. Text is always shown as text, and SVG is cleaned and turned into pixels. Only plugins run, and only in the sandbox.',
    ],
    'MOD-100': [
      'Priority',
      'When enabled packages supply the same picture, sound or string, the one highest in your list wins. Content that changes a game never wins by priority: you choose it at setup.',
    ],
    'MOD-115': [
      'Where packages are kept',
      'A browser keeps packages in its own storage, which it may clear when space runs short. The command line keeps them in a folder. A package that has gone can be fetched or handed over again.',
    ],
    'MOD-120': [
      'Ids and keys',
      'The id of a unit, terrain or item is {id}. A package id is {packageId}, and those that start with “elc.” are kept for the built-ins. No two ids in one list may be equal, or differ only in letter case.',
    ],
    'MOD-125': [
      'Downloads',
      'The address of a published version always gives the same bytes. A download that fails or is cancelled installs nothing.',
    ],
    'MOD-130': [
      'Versions never change',
      'A version is known by its id, its number and its hash. To change anything, publish a new version.',
    ],
    'MOD-140': [
      'Hashes',
      'The package hash covers every file, and the sim hash only those that can change a game. Indentation, line ends and key order in JSON change neither. For that to hold, every number is a whole number in plain digits, and no key appears twice.',
    ],
    'MOD-145': [
      'Hashes are verified',
      'Both hashes are worked out when a package is installed. If its source promised other hashes, or its stored bytes change later, the package is not used.',
    ],
    'MOD-150': [
      'Simulation and presentation',
      'These types can change how a game plays: {simTypes}. Art, sound, names and translations cannot, so players need not have the same ones.',
    ],
    'MOD-160': [
      'A game pins its content',
      'A game records the id, version and sim hash of each package that can change it. It goes on only with exactly those, so a later update never changes a game in progress.',
    ],
    'MOD-170': [
      'Certified and Modded',
      'A game is Certified when everything that can change it is a built-in package at its fixed hash. Any other game is Modded.',
    ],
    'MOD-885': [
      'Size limits for publishing',
      'Each type of item has a limit on its size: for example {setCap} MiB for a unit set, {mapCap} MiB for a map and {pluginCap} MiB for a plugin. A workshop can set its own. They do not apply to a file that you install yourself.',
    ],
    'MOD-900': [
      'Installing from a file',
      'A package can always be installed from a file, with no account and no network. It is checked like any other.',
    ],
    'MOD-520': [
      'Translations',
      'A translation is one JSON file for each language, which maps string keys to ICU messages. It can leave out any key, which then shows in the next language that has it.',
    ],
    'MOD-560': [
      'Translation kits',
      'A kit holds every key with its source text and its comment, for work in another program. An import checks each string, and keeps the good ones. A string is stale when its source has changed since it was translated.',
    ],
  }),
  {
    engine: engineApiVersion,
    types: labelsOf(contentTypes),
    simTypes: labelsOf(
      contentTypes,
      contentTypes.names.filter((type) => contentTypeFacts[type].sim),
    ),
    id: idPattern.expected,
    packageId: packageIdPattern.expected,
    setCap: contentTypeFacts.unitSets.cap / MiB,
    mapCap: contentTypeFacts.maps.cap / MiB,
    pluginCap: contentTypeFacts.mapGenerators.cap / MiB,
  },
);
