import { wishOfPackage } from '#authoring/game/wish.ts';
import { freshSeed } from '#authoring/generation/recipe.ts';
import type { PackageLibrary } from '#pipeline/browser/library.ts';
import type { Router } from '../shell/router.ts';

/** "Play this mod": goes to game setup, filled from one package. */
export async function playPackage(library: PackageLibrary, router: Router, packageHash: string): Promise<void> {
  router.go(['play'], { wish: JSON.stringify(wishOfPackage(await library.open(packageHash), freshSeed())) });
}
