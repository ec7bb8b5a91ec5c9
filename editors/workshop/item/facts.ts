import { html, nothing } from 'lit';
import type { ElcElement } from '#components/base/elc-element.ts';
import { languageName } from '#pipeline/translation/locales.ts';
import { contentTypes } from '#schemas/content-types.ts';
import { manifestField } from '#schemas/manifest.ts';
import { topologies } from '#schemas/map.ts';
import { messages, type Message } from '#schemas/message.ts';
import type { Facts, PublishedRelease } from '#workshop-client/views.ts';
import { sizeText } from '../../mod-manager/wording.ts';
import { itemHref } from '../links.ts';

const text = messages('workshop.facts', {
  /** Label. */
  size: 'Size',
  /** Label of the list of a package's items. */
  contents: 'Contents',
  /** One entry of that list. {type} is such as "Unit set". */
  item: '{type}: {name}',
  /** Under a map in that list. {topology} is such as "Flat". */
  map: '{width} × {height}, {topology}, {seats, plural, one {# seat} other {# seats}}, {cities, plural, one {# city} other {# cities}}, {regions, plural, one {# Region} other {# Regions}}, {landmarks, plural, one {# Landmark} other {# Landmarks}}',
  /** Label of the number of unit types. */
  units: 'Units',
  /** Label of the languages that a package has translations into. */
  languages: 'Translated into',
  /** Label of the hash over all files. */
  packageHash: 'Package hash',
  /** Label of the hash over the content that can change a game. */
  simHash: 'Sim hash',
});

export type FactSheet = Pick<PublishedRelease, 'manifest' | 'packageHash' | 'simHash' | 'size' | 'facts'>;

function renderContents({ t }: ElcElement, { content, maps }: Facts) {
  return content.map(({ type, key, name }) => {
    const map = maps.find((each) => each.key === key);
    const about = map && t(text.map, { ...map, topology: topologies.terms[map.topology].label });
    return html`<p>${t(text.item, { type: contentTypes.terms[type].label, name })}</p>
      ${about ? html`<p class="muted">${about}</p>` : nothing}`;
  });
}

/** What is read from a package itself, and never typed (MOD-830). */
export function renderFacts(host: ElcElement, { manifest, packageHash, simHash, size, facts }: FactSheet) {
  const { t } = host;
  const { members } = manifestField;
  const homepage = /^https?:\/\//i.test(manifest.homepage ?? '') && manifest.homepage;
  const needs = Object.entries(manifest.dependencies).map(
    ([id, range]) => html`<p>${id.startsWith('elc.') ? id : html`<a href=${itemHref(id)}>${id}</a>`} ${range}</p>`,
  );
  const rows: [Message, unknown][] = [
    [members.id.label, html`<code>${manifest.id}</code>`],
    [members.version.label, manifest.version],
    [members.license.label, manifest.license],
    [members.authors.label, html`<bdi>${manifest.authors.join(', ')}</bdi>`],
    [
      members.homepage.label,
      homepage && html`<a href=${homepage} target="_blank" rel="noreferrer ugc">${homepage}</a>`,
    ],
    [text.contents, facts.content.length > 0 && renderContents(host, facts)],
    [text.units, facts.units],
    [text.languages, facts.locales.map((locale) => languageName(locale)).join(', ')],
    [members.dependencies.label, needs.length > 0 && needs],
    [text.size, t(sizeText(size))],
    [text.packageHash, html`<code class="hash">${packageHash}</code>`],
    [text.simHash, html`<code class="hash">${simHash}</code>`],
  ];
  return html`<dl class="facts">
    ${rows.map(([label, value]) =>
      value
        ? html`<dt>${t(label)}</dt>
            <dd>${value}</dd>`
        : nothing,
    )}
  </dl>`;
}
