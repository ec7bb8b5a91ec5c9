import { consume, type ContextType } from '@lit/context';
import { Task } from '@lit/task';
import { property, state } from 'lit/decorators.js';
import { defaultRecipe, itemParam, type Recipe } from '#authoring/generation/recipe.ts';
import { packageOf } from '#authoring/project/conversion.ts';
import { manifestOf } from '#authoring/project/project.ts';
import type { ItemName } from '#authoring/project/references.ts';
import { ElcElement } from '#components/base/elc-element.ts';
import { follow } from '#components/base/follow.ts';
import type { PackageLibrary } from '#pipeline/browser/library.ts';
import { manifestOf as manifestOfPackage, type Bytes } from '#pipeline/check/source.ts';
import type { PluginFile } from '#pipeline/plugins/module-cache.ts';
import { generatorsIn } from '#pipeline/plugins/worldgen/generators.ts';
import type { MapRequest } from '#pipeline/plugins/worldgen/request.ts';
import { failure } from '#pipeline/problem-error.ts';
import type { Provenance } from '#schemas/map.ts';
import { messages } from '#schemas/message.ts';
import type { TerrainSet } from '#schemas/terrain-set.ts';
import { workbenchContext, type Workbench } from '../project/workbench.ts';
import { libraryContext } from '../services.ts';
import { generatorsContext } from './generator-service.ts';

const text = messages('generatorElement', {
  /** Why a map from a generator of the open project cannot be kept yet. */
  unhashed: 'A map records the hash of its generator’s package, and this package lacks a file. Repair that first.',
});

export const stockTerrainName: ItemName = { package: 'elc.base', key: 'world' };

export interface FoundGenerator {
  readonly file: PluginFile;
  /** What a map's provenance says of it. For a generator of the open project, this hashes the project. */
  build(): Promise<Provenance['generator']>;
}

/** The base of whatever works with a recipe. It finds the generator in the open project, if any, or in the library. */
export class GeneratorElement extends ElcElement {
  @property({ attribute: false }) recipe: Recipe = defaultRecipe;
  /** Undefined while it loads. Give a draft through `conform`: the host says what is wrong with an invalid one. */
  @property({ attribute: false }) terrainSet?: TerrainSet;
  @property({ attribute: false }) terrainName = stockTerrainName;

  @consume({ context: generatorsContext }) protected generators!: ContextType<typeof generatorsContext>;
  @consume({ context: libraryContext }) protected library!: PackageLibrary;
  @consume({ context: workbenchContext, subscribe: true }) @state() protected workbench?: Workbench;

  readonly #installed = new Task(this, {
    args: () => [this.recipe.generator.package, this.library.view()] as const,
    task: async ([id]) => ({ id, source: await this.library.find(id) }),
  });

  constructor() {
    super();
    follow(this, () => this.library);
    follow(this, () => this.workbench);
  }

  /** Undefined while it is being looked for, and null when there is none. */
  protected get generator(): FoundGenerator | null | undefined {
    const name = this.recipe.generator;
    const session = this.workbench?.session;
    if (session && manifestOf(session.project).id === name.package) {
      const { project } = session;
      const readBlob = (path: string) => session.readBlob(project.blobs.get(path)!) as Promise<Bytes>;
      const file = generatorsIn({ ...project, readBlob }).find(({ key }) => key === name.key)?.file;
      const build = async () => {
        const { hashPackage } = await import('#pipeline/package/hashes.ts');
        const { simHash } = (await hashPackage(await packageOf(session))) ?? {};
        if (!simHash) throw failure('AR-400', text.unhashed);
        return { ...name, version: manifestOf(project).version, simHash };
      };
      return file ? { file, build } : null;
    }
    const { id, source } = this.#installed.value ?? {};
    if (id !== name.package) return undefined;
    const file = source && generatorsIn(source).find(({ key }) => key === name.key)?.file;
    if (!file) return null;
    const build = { ...name, version: manifestOfPackage(source).version, simHash: source.hashes.simHash };
    return { file, build: () => Promise.resolve(build) };
  }

  /** Undefined until there is a terrain set. */
  protected get request(): MapRequest | undefined {
    const { terrainSet, terrainName } = this;
    const { generator, ...settings } = this.recipe;
    return terrainSet && { ...settings, terrainSet, terrainSetRef: itemParam(terrainName) };
  }
}
