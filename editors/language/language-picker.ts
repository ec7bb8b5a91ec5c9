import { consume } from '@lit/context';
import { Task } from '@lit/task';
import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { ElcElement } from '#components/base/elc-element.ts';
import { follow } from '#components/base/follow.ts';
import type { PackageLibrary } from '#pipeline/browser/library.ts';
import type { PackageRecord } from '#pipeline/store/record.ts';
import { languageName, localeChain, pseudoLocales } from '#pipeline/translation/locales.ts';
import { isInterfaceKey, stringsOf } from '#pipeline/translation/phrasebook.ts';
import { messages } from '#schemas/message.ts';
import { libraryContext } from '../services.ts';
import { languageContext, localesOf, type LanguageService } from './language-service.ts';

const text = messages('languagePicker', {
  /** Name of the list of languages. */
  languages: 'Language',
  /** Beside a language in which the interface itself is not translated. */
  contentOnly: 'Only mods are translated',
  /** Beside a language whose interface text comes from an installed package. */
  fromPack: 'From an installed package',
  /** Beside the built-in French, which no person has reviewed. */
  modelTranslated: 'Model-translated',
  /** Opens the pseudo-locales. */
  testing: 'For testing layouts',
  /** A pseudo-locale. */
  expanded: 'Accented and expanded',
  /** A pseudo-locale. */
  mirrored: 'Right to left',
  /** Heading above check boxes, one for each installed package that has interface text in the chosen language. */
  packs: 'Let these packages reword the interface',
  /** Under those check boxes. */
  packsHelp: 'No package can reword what is said about consent, hashes or Certified content.',
});

/** Chooses the language, and which installed packages may speak for the interface. Each change shows at once. */
@customElement('elc-language-picker')
export class LanguagePicker extends ElcElement {
  static override styles = css`
    label {
      min-block-size: var(--elc-control);
      cursor: pointer;
    }
    .stack {
      gap: 2px;
    }
    h3 {
      margin-block-start: 12px;
    }
  `;

  @consume({ context: languageContext }) private language!: LanguageService;
  @consume({ context: libraryContext }) private library!: PackageLibrary;

  /** Reading the packs now also makes the switch itself quick. */
  readonly #offers = new Task(this, {
    args: () => [this.library.view()],
    task: async () => {
      const offer = async (record: PackageRecord) => {
        const source = await this.language.open(record);
        const hasInterface = (locale: string) =>
          Object.keys((source && stringsOf(source, locale)) ?? {}).some(isInterfaceKey);
        return localesOf(record).map((locale) => ({ record, locale, hasInterface: hasInterface(locale) }));
      };
      return (
        await Promise.all((await this.library.enabled()).filter((record) => localesOf(record).length > 0).map(offer))
      ).flat();
    },
  });

  constructor() {
    super();
    follow(this, () => this.language);
  }

  #renderLanguage(locale: string, name: unknown, note = '') {
    const { choice } = this.language;
    const offered = new Set(this.#offers.value?.map((offer) => offer.locale)).add('en');
    const current = localeChain(choice.locale).find((tag) => offered.has(tag) || pseudoLocales.includes(tag));
    return html`<label class="row">
      <input
        type="radio"
        name="language"
        .checked=${live(locale === current)}
        @change=${() => this.language.choose({ ...choice, locale })}
      />
      <span class="grow">${name}</span><span class="muted">${note}</span>
    </label>`;
  }

  #noteOn(locale: string): string {
    const sources =
      this.#offers.value
        ?.filter((offer) => offer.locale === locale && offer.hasInterface)
        .map(({ record }) => record) ?? [];
    const builtIn = sources.find(({ source }) => source.kind === 'builtIn');
    if (builtIn) return builtIn.manifest.tags?.includes('model-translated') ? this.t(text.modelTranslated) : '';
    return locale === 'en' ? '' : this.t(sources.length > 0 ? text.fromPack : text.contentOnly);
  }

  #renderPacks() {
    const { locale, packs } = this.language.choice;
    const chain = localeChain(locale);
    const offers =
      this.#offers.value?.filter(
        (offer) => offer.hasInterface && offer.record.source.kind !== 'builtIn' && chain.includes(offer.locale),
      ) ?? [];
    const box = ({ manifest: { id, name } }: PackageRecord) => {
      const toggle = () =>
        this.language.choose({
          locale,
          packs: packs.includes(id) ? packs.filter((other) => other !== id) : [...packs, id],
        });
      return html`<label class="row"
        ><input type="checkbox" .checked=${live(packs.includes(id))} @change=${toggle} /><bdi class="grow clip"
          >${name}</bdi
        ><code class="muted">${id}</code></label
      >`;
    };
    if (offers.length === 0) return nothing;
    return html`<h3>${this.t(text.packs)}</h3>
      ${[...new Set(offers.map(({ record }) => record))].map(box)}
      <p class="muted">${this.t(text.packsHelp)}</p>`;
  }

  override render() {
    const locales = [...new Set(['en', ...(this.#offers.value?.map(({ locale }) => locale) ?? [])])].sort();
    const named = (locale: string) => html`<bdi lang=${locale} translate="no">${languageName(locale)}</bdi>`;
    return html`<div class="stack" role="radiogroup" aria-label=${this.t(text.languages)}>
        ${locales.map((locale) => this.#renderLanguage(locale, named(locale), this.#noteOn(locale)))}
        <h3>${this.t(text.testing)}</h3>
        ${pseudoLocales.map((locale, index) => this.#renderLanguage(locale, this.t(index === 0 ? text.expanded : text.mirrored)))}
      </div>
      ${this.#renderPacks()}`;
  }
}
