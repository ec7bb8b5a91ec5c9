import { ContextEvent, type Context } from '@lit/context';
import { arrange, type Arrangement } from '#authoring/game/arrange.ts';
import { planOf } from '#authoring/game/match.ts';
import { stockWish, wishOfPackage, withoutHumans } from '#authoring/game/wish.ts';
import { freshSeed } from '#authoring/generation/recipe.ts';
import { manifestOf } from '#authoring/project/project.ts';
import type { FlatMap } from '#engine/map/game-map.ts';
import { problemsIn, ProblemError } from '#pipeline/problem-error.ts';
import { tierSizes } from '#schemas/generation.ts';
import type { GameWish } from '#schemas/game-wish.ts';
import type { Item } from '#schemas/manifest.ts';
import { messages, say } from '#schemas/message.ts';
import { isError } from '#schemas/problem.ts';
import { tracks } from '#schemas/victory-vocabulary.ts';
import { engineContext, type EngineService } from '../engine/engine-service.ts';
import { generatorsContext } from '../generator/generator-service.ts';
import { gamesContext } from '../play/games.ts';
import type { ProjectElement } from '../project/project-element.ts';
import { showProblems } from '../shell/faults.ts';
import { contentOf } from './content.ts';
import { newGameOf, planOn } from './launching.ts';

const text = messages('playtest', {
  /** Title of a dialog that lists what is wrong. */
  refused: 'This cannot be played yet',
  /** The title of a game that is started from the editor. */
  title: 'Playtest of {name}',
  /** A notice at the start of such a game. {tracks} lists ways to win, such as Hegemony. */
  without: 'This map is not ready for {tracks}, so the test goes without.',
});

function serviceOf<Value>(host: ProjectElement, context: Context<unknown, Value>): Value {
  let service: Value;
  host.dispatchEvent(new ContextEvent(context, host, (value) => (service = value)));
  return service!;
}

/** Arranges a game of the project as it stands. Throws `ProblemError` if an item that it uses has an error. */
export async function arrangeProject(host: ProjectElement, wish: GameWish): Promise<Arrangement> {
  const { id } = manifestOf(host.project);
  const arrangement = await arrange(wish, contentOf(host.library, host.workbench));
  const files = new Set(arrangement.used.flatMap((item) => (item.package === id ? [item.path] : [])));
  const errors = (await host.workbench.check()).filter((problem) => isError(problem) && files.has(problem.file));
  if (errors.length > 0) throw new ProblemError(errors);
  return arrangement;
}

/**
 * A half-painted map has no Regions or Landmarks yet. Terms that the author did not choose should not stop a test, so
 * the Tracks that need them are turned off, and `notice` says so. Throws `ProblemError` if the game still cannot start.
 */
export async function fitToMap(
  host: ProjectElement,
  engine: EngineService,
  wish: GameWish,
  arrangement: Arrangement,
  map: FlatMap,
) {
  const examine = async (arranged: Arrangement) =>
    (await engine.examine(planOn(arranged, map, wish.seed).setup)).problems;
  const first = await examine(arrangement);
  const unplayable = tracks.names.filter(
    (track) =>
      !wish.terms && first.some((problem) => isError(problem) && problem.pointer.startsWith(`/terms/tracks/${track}`)),
  );
  const off = Object.fromEntries(unplayable.map((track) => [`victory.${track}.enabled`, 0]));
  const fitted = { ...wish, parameters: { ...wish.parameters, ...off } };
  const isFitted = unplayable.length > 0;
  const arranged = isFitted ? await arrangeProject(host, fitted) : arrangement;
  const problems = isFitted ? await examine(arranged) : first;
  if (problems.some(isError)) throw new ProblemError(problems);
  const labels = unplayable.map((track) => tracks.terms[track].label);
  const notice = isFitted ? say(text.without, { tracks: labels }) : undefined;
  return { wish: fitted, arrangement: arranged, problems, notice };
}

async function launch(host: ProjectElement, wish: GameWish): Promise<void> {
  const { workbench, router } = host;
  const returnTo = router.route;
  const { name } = manifestOf(host.project);
  const first = await arrangeProject(host, wish);
  const { map } = (await planOf(first.match, wish.seed, await serviceOf(host, generatorsContext).host())).setup;
  const { arrangement, problems, notice } = await fitToMap(host, serviceOf(host, engineContext), wish, first, map);

  const game = newGameOf(wish, arrangement, planOn(arrangement, map, wish.seed), host.t(text.title, { name }), host.t);
  const { path, params } = await serviceOf(host, gamesContext).start({ ...game, playtest: { workbench, returnTo } });
  const { notify } = host;
  router.go(path, params);
  if (notice) notify({ kind: 'info', message: notice });
  for (const { message, rule } of [...arrangement.problems, ...problems].slice(0, 2))
    notify({ kind: 'warning', message, rule });
}

/** Starts a game on the project as it stands, saved or not, with `focus` in it (MOD-800). */
export async function playtest(host: ProjectElement, focus: Item | undefined, how: 'play' | 'watch'): Promise<void> {
  const wish = wishOfPackage(host.project, freshSeed(), focus);
  await launch(host, how === 'watch' ? withoutHumans(wish) : wish).catch((thrown: unknown) =>
    showProblems(host, text.refused, problemsIn(thrown)),
  );
}

/** Loads and compiles what any playtest needs, so that the first is as quick as the next. */
export async function warmPlaytest(host: ProjectElement): Promise<void> {
  serviceOf(host, gamesContext).warm();
  const generators = serviceOf(host, generatorsContext).host();
  const engine = serviceOf(host, engineContext);
  // The project's own content may be large or slow, and is left until it is asked for.
  const { match } = await arrange({ ...stockWish('1'), ...tierSizes.skirmish }, contentOf(host.library));
  await engine.examine((await planOf(match, '1', await generators)).setup);
}
