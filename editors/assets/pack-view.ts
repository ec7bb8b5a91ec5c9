import type { Subjects } from '#authoring/assets/coverage.ts';
import { packIn } from '#authoring/assets/pack-edits.ts';
import { spritesPathOf } from '#authoring/assets/sprite-edits.ts';
import { changeDocument } from '#authoring/project/project.ts';
import { ArtController } from '#components/art/art-controller.ts';
import type { Art, ArtScope } from '#components/art/art-service.ts';
import '#components/problems/problem-list.ts';
import { packPathOf } from '#pipeline/assets/plan.ts';
import type { AssetPack } from '#schemas/asset-pack.ts';
import { conform } from '#schemas/field-values.ts';
import { isWithin } from '#schemas/json.ts';
import type { Problem } from '#schemas/problem.ts';
import { spritesField } from '#schemas/sprites.ts';
import { terrainSetField } from '#schemas/terrain-set.ts';
import { unitSetField } from '#schemas/unit-set.ts';
import { html, nothing } from 'lit';
import { ChosenItem } from '../project/chosen-item.ts';
import { ItemView } from '../project/item-view.ts';

const noSubjects = { units: [], terrains: [], sprites: {} };

/** The base of each part of the asset editor: an item's pack, and the units and terrains that it is shown with. */
export class PackView extends ItemView {
  readonly unitSet = new ChosenItem(this, 'unitSets');
  readonly terrainSet = new ChosenItem(this, 'terrainSets');
  readonly #art = new ArtController(this, () => this.scope);

  /** Undefined until it has loaded. This item's own pack comes first in it. */
  get art(): Art | undefined {
    return this.#art.value;
  }

  get scope(): ArtScope {
    const { type } = this.item;
    const others = [type !== 'unitSets' && this.unitSet.name, type !== 'terrainSets' && this.terrainSet.name];
    const names = others.flatMap((name) => (name ? { package: name.package, key: name.key } : []));
    return [...this.artScope, ...names];
  }

  get packPath(): string {
    return packPathOf(this.item);
  }

  get pack(): AssetPack {
    return packIn(this.project, this.item);
  }

  /** Each part keeps its identity until it changes. */
  get subjects(): Subjects {
    const { type } = this.item;
    const units = type === 'unitSets' ? this.draft : this.unitSet.draft;
    const terrains = type === 'terrainSets' ? this.draft : this.terrainSet.draft;
    const sprites = type === 'unitSets' && this.project.documents.get(spritesPathOf(this.item));
    return {
      units: units ? conform(unitSetField, units).units : noSubjects.units,
      terrains: terrains ? conform(terrainSetField, terrains).terrains : noSubjects.terrains,
      sprites: sprites ? conform(spritesField, sprites) : noSubjects.sprites,
    };
  }

  problemsAt(file: string, pointer: string): Problem[] {
    return this.problemsIn(file).filter((problem) => isWithin(problem.pointer, pointer));
  }

  /** Some problems, with their one-click repairs. */
  renderProblems(problems: readonly Problem[]) {
    if (problems.length === 0) return nothing;
    const onFix = (event: CustomEvent<Problem>) => {
      event.stopPropagation();
      const { fix, file } = event.detail;
      this.apply(fix!.label, changeDocument(file, fix!.changes));
    };
    return html`<elc-problem-list
      .problems=${problems}
      .describePlace=${() => ''}
      ?fixable=${!this.readOnly}
      @elc-fix-problem=${onFix}
    ></elc-problem-list>`;
  }
}
