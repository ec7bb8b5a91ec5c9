import { html } from 'lit';
import increment from 'semver/functions/inc.js';
import { packageOf } from '#authoring/project/conversion.ts';
import { changeDocument, manifestOf } from '#authoring/project/project.ts';
import { ask } from '#components/base/dialog.ts';
import { manifestPath } from '#schemas/manifest.ts';
import { messages, say, type Message } from '#schemas/message.ts';
import type { ProjectElement } from './project-element.ts';

const text = messages('installActions', {
  /** Title of a dialog. */
  heading: 'Version {version} is installed with different content',
  /** Explains that dialog. */
  about: 'One version must always mean the same content, or players get a hash mismatch.',
  /** A choice in that dialog, and the name of its undo step. */
  raise: 'Raise the version to {version}',
  /** A choice in that dialog. */
  replace: 'Keep {version}, and replace the installed copy. Choose this only if nobody else has it.',
  /** Main button of that dialog. */
  proceed: 'Continue',
});

/**
 * Packs the project, after a checkpoint unless it is a draft. If its id and version are installed with other content, the author first
 * chooses between a new version and replacing that copy. Undefined if they cancel.
 */
export async function packRelease(host: ProjectElement, label: (version: string) => Message, isDraft = false) {
  const { session } = host.workbench;
  const { id, version } = manifestOf(host.project);
  if (!session.readOnly && !isDraft) session.checkpoint(label(version));
  const packed = await host.library.pack(await packageOf(session));
  const installed = (await host.library.view()).installed.filter(({ manifest }) => manifest.id === id);
  const twin = installed.find(({ manifest }) => manifest.version === version);
  if (!twin || twin.packageHash === packed.hashes?.packageHash || session.readOnly || isDraft)
    return { file: packed.file, replace: false };

  let next = increment(version, 'patch')!;
  while (installed.some(({ manifest }) => manifest.version === next)) next = increment(next, 'patch')!;
  let replace = false;
  const choice = (isReplace: boolean, words: string) =>
    html`<label class="row"
      ><input type="radio" name="twin" ?checked=${!isReplace} @change=${() => (replace = isReplace)} />${words}</label
    >`;
  const raise = say(text.raise, { version: next });
  const body = () =>
    html`<div class="stack">
      <p>${host.t(text.about)}</p>
      ${choice(false, host.t(raise))}${choice(true, host.t(text.replace, { version }))}
    </div>`;
  if (!(await ask(host, { heading: say(text.heading, { version }), confirm: text.proceed, body }))) return undefined;
  if (replace) return { file: packed.file, replace };
  host.apply(raise, changeDocument(manifestPath, [{ pointer: '/version', value: next }]));
  session.checkpoint(label(next));
  return { file: (await host.library.pack(await packageOf(session))).file, replace };
}

export const installFile = async (host: ProjectElement, { file, replace }: { file: File; replace: boolean }) =>
  (await import('../mod-manager/installing.ts')).install(host, [{ file, source: { kind: 'editor' } }], { replace });
