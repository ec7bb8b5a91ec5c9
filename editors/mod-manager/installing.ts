import { html, nothing } from 'lit';
import { ask } from '#components/base/dialog.ts';
import '#components/problems/problem-list.ts';
import type { OfferedFile } from '#pipeline/browser/library.worker.ts';
import { addressOf } from '#pipeline/library/download.ts';
import { isHashMismatch } from '#pipeline/library/install.ts';
import type { InstallOptions, InstallOutcome } from '#pipeline/library/manager.ts';
import { isSha256Hex } from '#pipeline/digest.ts';
import { problemsIn } from '#pipeline/problem-error.ts';
import { messages, say, type Message } from '#schemas/message.ts';
import { showProblems } from '../shell/faults.ts';
import type { ModHost } from './mod-element.ts';
import { announce, renderRefusal } from './operations.ts';
import { fetchPackage, transfers, type Reporter } from './transfers.ts';
import { nameOf } from './wording.ts';

const text = messages('mods.installing', {
  /** Shown with a progress bar. */
  checking: '{count, plural, one {Checking the package} other {Checking # packages}}',
  /** Shown with a progress bar. */
  connecting: 'Connecting',
  /** A notice. */
  installed: '{count, plural, one {Installed {name} {version}.} other {Installed # packages.}}',
  /** A notice. */
  already:
    '{count, plural, one {{name} {version} is already installed.} other {These packages are already installed.}}',
  /** A notice after an install, and the title of its dialog. */
  warnings: 'The check found {count, plural, one {# warning} other {# warnings}}',
  /** Button of that notice. */
  show: 'Show',
  /** Title of a dialog. */
  notInstalled: '{count, plural, one {The package was not installed} other {# packages were not installed}}',
  /** Title of a dialog. */
  notEnabled: 'Installed, but not enabled',
  /** Under a hash mismatch. */
  mismatch:
    'If you are its author, raise the version in the editor and export it again. Or replace the installed copy; saved games keep the content that they were made with.',
  /** Main button under a hash mismatch. */
  replace: 'Replace the installed copy',
  /** Title of a dialog. */
  fromUrl: 'Install from an address',
  /** Label of a text box. */
  address: 'Address of the .elcmod file',
  /** Label of a text box. */
  hash: 'Package hash (optional)',
  /** Under that text box. */
  hashHint: 'If its publisher gives a hash, anything else is refused.',
  /** Under that text box, when its text is malformed. */
  badHash: 'A package hash is 64 hexadecimal digits.',
  /** Main button of that dialog. */
  install: 'Install',
});

export const packageExtensions = '.elcmod,.zip';

export const offerFile = (file: File): OfferedFile => ({ file, source: { kind: 'file', name: file.name } });

/** A file at hand, or an address to fetch it from. Without a `source`, that address is recorded as its source. */
export type Obtainable = OfferedFile | (Partial<Omit<OfferedFile, 'file'>> & { readonly url: string });

const labelOf = ({ source }: OfferedFile) => ('url' in source ? source.url : 'name' in source ? source.name : '');

async function report(
  host: ModHost,
  files: readonly OfferedFile[],
  outcome: InstallOutcome,
  options: InstallOptions,
): Promise<void> {
  const good = outcome.verdicts.filter(({ record }) => record);
  const fresh = good.filter(({ wasInstalled }) => !wasInstalled);
  const shown = (fresh.length > 0 ? fresh : good).map(({ record }) => record!.manifest);
  if (shown[0]) {
    const done = say(fresh.length > 0 ? text.installed : text.already, {
      count: shown.length,
      name: shown[0].name,
      version: shown[0].version,
    });
    announce(
      host,
      outcome,
      shown.map(({ id }) => id),
      done,
    );
  }
  const warnings = fresh.flatMap(({ record, problems }) =>
    problems.map((problem) => ({ ...problem, file: `${record!.manifest.id}/${problem.file}` })),
  );
  if (warnings.length > 0) {
    const message = say(text.warnings, { count: warnings.length });
    host.notify({
      kind: 'info',
      message,
      action: { label: text.show, run: () => showProblems(host, message, warnings) },
    });
  }
  const failed = outcome.verdicts.flatMap(({ record, problems }, index) =>
    !record && problems.some(({ severity }) => severity === 'error') ? [{ file: files[index]!, problems }] : [],
  );
  if (failed.length === 0 && outcome.refused.length === 0) return;
  const view = await host.library.view();
  const twins = failed.filter(({ problems }) => isHashMismatch(problems));
  const body = () =>
    html`<div class="stack">
      ${failed.map(
        ({ file, problems }) =>
          html`<h3><bdi>${labelOf(file)}</bdi></h3>
            <elc-problem-list .problems=${problems}></elc-problem-list>`,
      )}
      ${twins.length > 0 ? html`<p>${host.t(text.mismatch)}</p>` : nothing}
      ${outcome.refused.map(
        (refused) =>
          html`<h3><bdi>${nameOf(view, refused.id)}</bdi></h3>
            ${renderRefusal(host, refused)}`,
      )}
    </div>`;
  const heading = failed.length > 0 ? say(text.notInstalled, { count: failed.length }) : text.notEnabled;
  if (await ask(host, { heading, body, width: '46rem', confirm: twins.length > 0 ? text.replace : undefined }))
    await install(host, options.together ? files : twins.map(({ file }) => file), { ...options, replace: true });
}

/** Fetches and installs packages as one undo step, with progress, and reports the result. Undefined if cancelled. */
export async function install(
  host: ModHost,
  wanted: readonly Obtainable[],
  options: InstallOptions = {},
): Promise<InstallOutcome | undefined> {
  const files: OfferedFile[] = [];
  async function work(reporter: Reporter): Promise<InstallOutcome> {
    for (const each of wanted)
      files.push('url' in each ? { ...(await fetchPackage(each.url, reporter)), ...each } : each);
    const { signal, update } = reporter;
    update({ label: say(text.checking, { count: files.length }) });
    return host.library.installAll(files, { ...options, signal, onProgress: (share) => update({ share }) });
  }
  const outcome = wanted.length > 0 ? await transfers.run(text.connecting, work) : undefined;
  if (outcome) void report(host, files, outcome, options);
  return outcome;
}

function addressFault(url: string): Message | undefined {
  try {
    addressOf(url);
    return undefined;
  } catch (thrown) {
    return problemsIn(thrown)[0]?.message;
  }
}

export async function installFromAddress(host: ModHost): Promise<InstallOutcome | undefined> {
  const typed = { url: '', hash: '' };
  const hashFault = () => (typed.hash && !isSha256Hex(typed.hash.toLowerCase()) ? text.badHash : undefined);
  const body = (refresh: () => void) => {
    const take = (name: keyof typeof typed) => (event: Event) => {
      typed[name] = (event.target as HTMLInputElement).value.trim();
      refresh();
    };
    const fault = (typed.url.length > 8 ? addressFault(typed.url) : undefined) ?? hashFault();
    return html`<div class="stack">
      <label class="stack">${host.t(text.address)}<input type="url" dir="ltr" autofocus @input=${take('url')} /></label>
      <label class="stack">${host.t(text.hash)}<input spellcheck="false" dir="ltr" @input=${take('hash')} /></label>
      <p role="status" class=${fault ? 'error' : 'muted'}>${host.t(fault ?? text.hashHint)}</p>
    </div>`;
  };
  const blocked = () => (addressFault(typed.url) ?? hashFault()) !== undefined;
  if (!(await ask(host, { heading: text.fromUrl, confirm: text.install, body, blocked, width: '36rem' })))
    return undefined;
  return install(host, [{ url: typed.url, expectedHash: typed.hash.toLowerCase() || undefined }]);
}
