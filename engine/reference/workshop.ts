import { term } from '#schemas/message.ts';
import { vocabulary } from '#schemas/vocabulary.ts';
import { ruleArea } from './area.ts';

export const workshopRules = ruleArea(
  term('ruleArea.workshop', 'The workshop', 'Publishing, finding and sharing packages.'),
  vocabulary('rule.workshop', 'MOD-320', {
    'MOD-820': [
      'One workshop for everything',
      'Every kind of content is published and found in the same place. Nothing else depends on it: while it cannot be reached, you can still edit, install files and play.',
    ],
    'MOD-830': [
      'Publishing',
      'Publishing needs an account. You give a name, a description, tags and screenshots. Map sizes, seats, dependencies, hashes and a minimap are read from the package. A lost password is replaced with a recovery code.',
    ],
    'MOD-840': [
      'Updates',
      'An update is a new version under the same id, with a changelog. A subscriber either takes updates automatically or stays on a pinned version. A game in progress keeps the versions that it started with.',
    ],
    'MOD-850': [
      'Finding content',
      'Search ignores capitals and accents, and needs no spaces in Japanese or Chinese. You can filter by creator, tag, type, map size and seats, and sort by rating, downloads or date. Browsing needs no account.',
    ],
    'MOD-860': [
      'Dependencies come along',
      'Installing an item fetches all that it needs, after one confirmation. So a package can be published only when everything that it needs is built in or already on the same workshop.',
    ],
    'MOD-870': [
      'Shared games',
      'A link to a game setup names the exact packages that it uses. A joiner fetches those, and agrees once to each plugin. Private packages are served only to those who have the link, and never enter the catalogue.',
    ],
    'MOD-880': [
      'Moderation',
      'Every upload is checked before it is listed, and anyone can report an item. A moderator can delist it, which only hides it, or take it down, which also stops downloads. Its owner can appeal either once. Only malware and illegal content are deleted.',
    ],
    'MOD-890': [
      'Hosting a workshop',
      'Anyone can host a workshop. Each has its own accounts and catalogue, and contacts no other service. Content moves between workshops as files.',
    ],
    'MOD-910': [
      'Ownership and ratings',
      'An id belongs for good to the account that first publishes it. To transfer it, both accounts must enter their passwords again. Only those who downloaded an item can rate it. Publishing and signing in are limited to so many attempts an hour.',
    ],
  }),
);
