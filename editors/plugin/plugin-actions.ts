import { html } from 'lit';
import { freeItem, withItem } from '#authoring/project/items.ts';
import { withBlob } from '#authoring/project/project.ts';
import { ask } from '#components/base/dialog.ts';
import { pickFiles } from '#components/base/files.ts';
import { checkPlugin, checkSize } from '#pipeline/plugins/check-plugin.ts';
import { contentTypes, type ContentType } from '#schemas/content-types.ts';
import type { Item } from '#schemas/manifest.ts';
import { messages, say, type Message } from '#schemas/message.ts';
import { pluginWorlds } from '#schemas/wit/worlds.ts';
import type { ProjectElement } from '../project/project-element.ts';

const text = messages('pluginActions', {
  /** Heading of the dialog that adds a plugin, and the name of that undo step. {type} is, say, "Map generator". */
  add: 'New: {type}',
  /** The dialog's text. The command stays as it is. */
  how: 'A plugin is a WebAssembly file, written in AssemblyScript or Rust. Start one from a template with “elc new”, build it, and choose its .wasm file here.',
  /** The dialog's main button. */
  choose: 'Choose a file…',
  /** Name of an undo step. */
  replace: 'Replace the plugin’s file',
  /** Notice. {name} is a file's name, and {reason} is a whole sentence. */
  refused: '{name} was not taken. {reason}',
});

/** Makes a file an item's module, in one undo step. One that an install would refuse changes nothing. */
async function takeFile(host: ProjectElement, item: Item, file: File, label: Message): Promise<boolean> {
  const tooLarge = checkSize(file.size);
  const bytes = new Uint8Array(tooLarge ? new ArrayBuffer(0) : await file.arrayBuffer());
  const problem = tooLarge ?? checkPlugin(bytes, pluginWorlds[item.type]!)[0];
  if (problem) {
    host.notify({
      kind: 'error',
      rule: problem.rule,
      message: say(text.refused, { name: file.name, reason: problem.message }),
    });
    return false;
  }
  const blob = await host.workbench.session.addBlob(bytes);
  return host.apply(label, (project) => withBlob(withItem(project, item, undefined), item.path, blob));
}

const pickModule = async () => (await pickFiles({ accept: '.wasm' }))[0];

export async function addPlugin(host: ProjectElement, type: ContentType): Promise<Item | undefined> {
  const heading = say(text.add, { type: contentTypes.terms[type].label });
  const file =
    (await ask(host, { heading, confirm: text.choose, body: () => html`<p>${host.t(text.how)}</p>` })) &&
    (await pickModule());
  if (!file) return undefined;
  const item = freeItem(host.project, type, file.name.replace(/\.wasm$/i, ''));
  return (await takeFile(host, item, file, heading)) ? item : undefined;
}

export async function replacePlugin(host: ProjectElement, item: Item): Promise<void> {
  const file = await pickModule();
  if (file) await takeFile(host, item, file, text.replace);
}
