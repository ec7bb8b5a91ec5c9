import { Task } from '@lit/task';
import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { Download, FileUp } from 'lucide';
import { download } from '#components/base/files.ts';
import { icon } from '#components/base/icon.ts';
import '#components/problems/problem-list.ts';
import { declaredKinds } from '#pipeline/plugins/check-interface.ts';
import { openModule } from '#pipeline/plugins/check-plugin.ts';
import { limits, pageBytes } from '#pipeline/plugins/limits.ts';
import type { WasmModule } from '#pipeline/plugins/wasm/module.ts';
import { contentTypes } from '#schemas/content-types.ts';
import { messages, type Message } from '#schemas/message.ts';
import { ItemView } from '../project/item-view.ts';
import { replacePlugin } from './plugin-actions.ts';

const text = messages('pluginModule', {
  /** Says what kind of item this is and where its file lies. */
  where: '{type}, in {path}',
  /** Explains what a plugin can do. */
  sandbox: 'It runs in a sandbox with no files, network or clock, and can call only the functions listed here.',
  /** Label of the interface that a plugin was built for, with its version. */
  abi: 'Interface',
  /** Label. */
  size: 'Size',
  /** A file's size in kibibytes. */
  kib: '{size, number} KiB',
  /** Label. */
  memory: 'Memory',
  /** What a plugin starts with and may grow to. */
  memoryUse: '{size, number} KiB at the start, and at most {max, number} MiB',
  /** Label of the host's functions that a plugin uses. */
  imports: 'Calls',
  /** In the place of that list. */
  noImports: 'Nothing',
  /** Label of the file's hash. */
  hash: 'SHA-256',
  /** Button that asks for a newer build of the plugin. */
  replace: 'Replace the file…',
  /** Button that saves the plugin's file. */
  download: 'Download',
  /** Heading above what an install would say of the plugin. */
  checks: 'Checks',
});

/** What a plugin's file declares, and what the validator says of it. None of its code runs here. */
@customElement('elc-plugin-module')
export class PluginModule extends ItemView {
  static override styles = css`
    :host {
      overflow: auto;
    }
    :host > .stack {
      max-inline-size: 46rem;
      margin: auto;
      padding: 16px;
    }
    dl {
      display: grid;
      grid-template-columns: auto minmax(0, 1fr);
      gap: 6px 20px;
      overflow-wrap: anywhere;
    }
    dt {
      color: var(--elc-muted);
    }
  `;

  readonly #file = new Task(this, {
    args: () => [this.project.blobs.get(this.item.path)?.hash],
    task: async ([hash]) => {
      if (hash === undefined) return undefined;
      const bytes = await this.workbench.session.readBlob({ hash });
      const module = openModule(bytes);
      return { hash, bytes, module: 'severity' in module ? undefined : module };
    },
  });

  override reveal(): boolean {
    return true;
  }

  #fact(label: Message, value: unknown) {
    return html`<dt>${this.t(label)}</dt>
      <dd>${value}</dd>`;
  }

  #renderDeclarations(module: WasmModule) {
    const codes = (names: string[]) => names.slice(0, 50).map((name) => html`<div><code>${name}</code></div>`);
    const imports = module.imports.map((entry) => `${entry.module} ${entry.name}`);
    const memory = { size: ((module.memories[0]?.min ?? 0) * pageBytes) / 1024, max: limits.defaultMemoryMiB };
    return [
      this.#fact(text.abi, codes(Array.from(declaredKinds(module), ([kind, version]) => `empire:${kind}@${version}`))),
      this.#fact(text.imports, imports.length > 0 ? codes(imports) : this.t(text.noImports)),
      this.#fact(text.memory, this.t(text.memoryUse, memory)),
    ];
  }

  override render() {
    const { type, key, path } = this.item;
    const file = this.#file.value;
    const facts = file && [
      file.module && this.#renderDeclarations(file.module),
      this.#fact(text.size, this.t(text.kib, { size: Math.ceil(file.bytes.length / 1024) })),
      this.#fact(text.hash, html`<code>${file.hash}</code>`),
    ];
    const replace = html`<button @click=${() => replacePlugin(this, this.item)}>
      ${icon(FileUp)}${this.t(text.replace)}
    </button>`;
    return html`<div class="stack">
      <section class="card stack">
        <div>
          <h2>${key}</h2>
          <p class="muted">${this.t(text.where, { type: contentTypes.terms[type].label, path })}</p>
        </div>
        <p>${this.t(text.sandbox)}</p>
        ${facts ? html`<dl>${facts}</dl>` : nothing}
        <div class="row">
          ${this.readOnly ? nothing : replace}
          <button ?disabled=${!file} @click=${() => download(`${key}.wasm`, file!.bytes, 'application/wasm')}>
            ${icon(Download)}${this.t(text.download)}
          </button>
        </div>
      </section>
      <section class="card" ?hidden=${!this.workbench.problems || !file}>
        <h2>${this.t(text.checks)}</h2>
        <elc-problem-list .problems=${this.problemsIn(path)} .describePlace=${() => ''}></elc-problem-list>
      </section>
    </div>`;
  }
}
