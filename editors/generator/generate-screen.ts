import { consume } from '@lit/context';
import { Task } from '@lit/task';
import { css, html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { PencilRuler } from 'lucide';
import { addGeneratedMap } from '#authoring/generation/generated-map.ts';
import {
  defaultRecipe,
  freshSeed,
  itemFromParam,
  itemParam,
  paramsOf,
  recipeFrom,
  type Recipe,
} from '#authoring/generation/recipe.ts';
import { blankProject } from '#authoring/project/blanks.ts';
import { freeItem } from '#authoring/project/items.ts';
import type { ItemName } from '#authoring/project/references.ts';
import { ElcElement } from '#components/base/elc-element.ts';
import { follow } from '#components/base/follow.ts';
import { icon } from '#components/base/icon.ts';
import '#components/problems/problem-list.ts';
import type { PackageLibrary } from '#pipeline/browser/library.ts';
import { manifestOf } from '#pipeline/check/source.ts';
import { own } from '#schemas/json.ts';
import { messages, say } from '#schemas/message.ts';
import { error, type Problem } from '#schemas/problem.ts';
import type { TerrainSet } from '#schemas/terrain-set.ts';
import { workbenchesContext, type Workbenches } from '../project/workbenches.ts';
import { libraryContext } from '../services.ts';
import { routerContext, type Route, type Router } from '../shell/router.ts';
import { stockTerrainName } from './generator-element.ts';
import { buildParam } from './generator-panel.ts';
import { keepable, type Generated } from './generator-preview.ts';
import { terrainChoice } from './terrain-choice.ts';

const text = messages('generateScreen', {
  /** The screen's heading. */
  heading: 'Generate a map',
  /** Button that starts a project with the map on screen. */
  edit: 'Edit this map',
  /** The name that a generated map and its project are given. */
  name: 'Seed {seed}',
  /** Heading above what is wrong with the address. */
  badLink: 'This link does not describe a map',
  /** Button under it. */
  reset: 'Start from the defaults',
  /** A link names a terrain set that is not there. {name} is its package and key. */
  noTerrain: 'The terrain set {name} is not installed.',
  /** Shown above a map that was opened from a link. */
  otherBuild: 'This link was made with another version of the generator, so its sender may have seen a different map.',
});

/** Browsers limit how often the address may change, and a drag changes the recipe faster than that. */
const addressMilliseconds = 250;

/** The generator outside any project. Its address holds the whole recipe, and is what a shared link opens. */
@customElement('elc-generate-screen')
export class GenerateScreen extends ElcElement {
  static override styles = css`
    :host {
      display: flex;
      flex-direction: column;
      block-size: 100%;
    }
    elc-generator-panel {
      flex: 1;
    }
    .card {
      max-inline-size: 40rem;
      margin: auto;
    }
    .card button {
      align-self: start;
    }
  `;

  @consume({ context: routerContext }) private router!: Router;
  @consume({ context: libraryContext }) private library!: PackageLibrary;
  @consume({ context: workbenchesContext }) private workbenches!: Workbenches;
  @state() private recipe: Recipe = defaultRecipe;
  @state() private terrainName: ItemName = stockTerrainName;
  @state() private linkProblems: readonly Problem[] = [];
  @state() private generated?: Generated;
  #followed: Route | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** Null when it is not installed. */
  readonly #terrain = new Task(this, {
    args: () => [this.terrainName, this.library.view()] as const,
    task: async ([name]) => {
      const source = await this.library.find(name.package);
      const manifest = source && manifestOf(source);
      const set = source?.documents.get(own(manifest?.content.terrainSets, name.key) ?? '') as TerrainSet | undefined;
      return set ? { set, name, version: manifest!.version } : null;
    },
  });

  constructor() {
    super();
    follow(this, () => this.router);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearTimeout(this.#timer);
  }

  protected override willUpdate(): void {
    const { route } = this.router;
    if (route === this.#followed || route.path[0] !== 'generate') return;
    this.#followed = route;
    clearTimeout(this.#timer);
    const recipe = recipeFrom({ seed: freshSeed(), ...route.params });
    const terrainName = itemFromParam(route.params.terrain ?? itemParam(stockTerrainName));
    this.linkProblems = [recipe, terrainName].flatMap((each) => (Array.isArray(each) ? each : []));
    if (Array.isArray(recipe) || Array.isArray(terrainName)) return;
    if (route.params.seed === undefined) this.#choose(recipe, terrainName);
    else Object.assign(this, { recipe, terrainName });
  }

  #choose(recipe: Recipe, terrainName = this.terrainName): void {
    Object.assign(this, { recipe, terrainName });
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      if (this.router.route !== this.#followed) return;
      this.router.go(['generate'], { ...paramsOf(recipe), terrain: itemParam(terrainName) }, 'replace');
      this.#followed = this.router.route;
    }, addressMilliseconds);
  }

  async #edit(): Promise<void> {
    const { name: terrainName, version } = this.#terrain.value!;
    const name = this.t(text.name, { seed: this.recipe.seed });
    const blank = blankProject(name, this.t);
    const item = freeItem(blank, 'maps', name);
    const add = addGeneratedMap(item, name, await keepable(this.generated!), { ...terrainName, version });
    const { path } = await this.workbenches.create(add(blank), text.heading);
    this.router.go([...path, item.key]);
  }

  #renderBadLink(problems: readonly Problem[]) {
    return html`<section class="card stack">
      <h1>${this.t(text.badLink)}</h1>
      <elc-problem-list .problems=${problems} .describePlace=${() => ''}></elc-problem-list>
      <button class="primary" @click=${() => this.router.go(['generate'])}>${this.t(text.reset)}</button>
    </section>`;
  }

  override render() {
    const terrain = this.#terrain.value;
    if (this.linkProblems.length > 0) return this.#renderBadLink(this.linkProblems);
    if (terrain === null)
      return this.#renderBadLink([error('MOD-050', '', say(text.noTerrain, { name: itemParam(this.terrainName) }))]);
    const { build } = this.router.route.params;
    const hash = this.generated?.generator?.file.hash;
    const isOtherBuild = build !== undefined && hash !== undefined && build !== buildParam(hash);
    return html`<h1 class="visually-hidden">${this.t(text.heading)}</h1>
      ${isOtherBuild ? html`<p class="toolbar warning" role="alert">${this.t(text.otherBuild)}</p>` : nothing}
      <elc-generator-panel
        .recipe=${this.recipe}
        .terrainSet=${terrain?.set}
        .terrainName=${terrain?.name ?? this.terrainName}
        @elc-recipe=${({ detail }: CustomEvent<Recipe>) => this.#choose(detail)}
        @elc-generated=${({ detail }: CustomEvent<Generated | undefined>) => (this.generated = detail)}
      >
        ${terrainChoice(this, this.terrainName, (name) => this.#choose(this.recipe, name))}
        <button class="primary" ?disabled=${!this.generated?.map} @click=${this.#edit}>
          ${icon(PencilRuler)}${this.t(text.edit)}
        </button>
      </elc-generator-panel>`;
  }
}
