import { html } from 'lit';
import { findItem, manifestOf } from '#authoring/project/project.ts';
import { interfaceLabel, translationPack } from '#authoring/translation/pack.ts';
import { translationItem, withTranslated, withTranslation } from '#authoring/translation/translation.ts';
import { ask } from '#components/base/dialog.ts';
import type { ElcElement } from '#components/base/elc-element.ts';
import type { PackageLibrary } from '#pipeline/browser/library.ts';
import { canonicalLocale, languageName } from '#pipeline/translation/locales.ts';
import type { Item, Manifest } from '#schemas/manifest.ts';
import { messages, say, type Message } from '#schemas/message.ts';
import type { Home } from '../home/home.ts';
import type { ProjectElement } from '../project/project-element.ts';

const text = messages('newTranslation', {
  /** Title of a dialog, and name of an undo step. */
  heading: 'New translation',
  /** Main button of that dialog. */
  create: 'Start translating',
  /** Label of the choice of the interface or a package. */
  subject: 'What to translate',
  /** That choice, for the project that is open. */
  thisPackage: 'This package',
  /** Label of the text box for a language. */
  language: 'Into which language',
  /** Under that text box, until it names a language. */
  hint: 'Choose a language, or type its tag, such as de or pt-BR.',
  /** Under that text box. {name} is the language's name. */
  named: '{name} ({tag})',
  /** Under that text box. */
  taken: 'This package already has a translation into {name}.',
});

const commonTags =
  'ar bg bn ca cs da de el en es es-419 fa fi fr he hi hu id it ja ko nb nl pl pt pt-BR ro ru sv th tr uk vi zh-Hans zh-Hant'.split(
    ' ',
  );

/** The language that some typed text stands for: its tag, or its name in itself or in the page's language. */
function localeFrom(typed: string): string | undefined {
  const isNamed = (tag: string) =>
    [tag, document.documentElement.lang].some(
      (each) => languageName(tag, each).toLowerCase() === typed.trim().toLowerCase(),
    );
  const tag = commonTags.find(isNamed) ?? canonicalLocale(typed);
  return tag && /^[a-z]{2,3}(-|$)/.test(tag) ? tag : undefined;
}

interface Wish {
  readonly locale: string;
  /** Absent for the first choice. */
  readonly subject?: Manifest;
}

async function askWhat(
  host: ElcElement,
  library: PackageLibrary,
  first: Message,
  isTaken: (locale: string) => boolean,
): Promise<Wish | undefined> {
  const packages = (await library.enabled())
    .map(({ manifest }) => manifest)
    .filter(({ content }) => Object.keys(content).some((type) => type !== 'localizations'));
  let [typed, subject]: [string, Manifest | undefined] = ['', undefined];
  const nameOf = (tag: string) => languageName(tag, document.documentElement.lang);
  const body = (refresh: () => void) => {
    const locale = localeFrom(typed);
    const onLanguage = (event: Event) => {
      typed = (event.target as HTMLInputElement).value;
      refresh();
    };
    const note = locale
      ? say(isTaken(locale) ? text.taken : text.named, { name: nameOf(locale), tag: locale })
      : text.hint;
    return html`<div class="stack">
      <label class="stack"
        >${host.t(text.subject)}
        <select
          @change=${(event: Event) => (subject = packages[(event.target as HTMLSelectElement).selectedIndex - 1])}
        >
          <option>${host.t(first)}</option>
          ${packages.map(({ id, name }) => html`<option value=${id}>${name} (${id})</option>`)}
        </select>
      </label>
      <label class="stack"
        >${host.t(text.language)}<input autofocus list="languages" autocomplete="off" @input=${onLanguage}
      /></label>
      <datalist id="languages">${commonTags.map((tag) => html`<option value=${tag}>${nameOf(tag)}</option>`)}</datalist>
      <p role="status" class="muted">${host.t(note)}</p>
    </div>`;
  };
  const blocked = () => !localeFrom(typed) || isTaken(localeFrom(typed)!);
  return (await ask(host, { heading: text.heading, confirm: text.create, body, blocked }))
    ? { locale: localeFrom(typed)!, subject }
    : undefined;
}

/** Adds a language to the open project. */
export async function addTranslation(host: ProjectElement): Promise<Item | undefined> {
  const wish = await askWhat(
    host,
    host.library,
    text.thisPackage,
    (locale) => findItem(host.project, locale) !== undefined,
  );
  if (!wish) return undefined;
  const translated = [wish.subject?.id ?? manifestOf(host.project).id];
  return host.apply(text.heading, (project) => withTranslated(withTranslation(project, wish.locale), translated))
    ? translationItem(wish.locale)
    : undefined;
}

/** Starts a project that holds one translation, and gives the route to it. */
export async function startTranslation(home: Home): Promise<readonly string[] | undefined> {
  const wish = await askWhat(home, home.library, interfaceLabel, () => false);
  if (!wish) return undefined;
  const { path } = await home.workbenches.create(translationPack(wish.locale, wish.subject, home.t), text.heading);
  return [...path, wish.locale];
}
