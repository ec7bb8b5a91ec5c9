import { ContextEvent, type Context } from '@lit/context';
import { arrange } from '#authoring/game/arrange.ts';
import { planOf } from '#authoring/game/match.ts';
import { wishOfPackage } from '#authoring/game/wish.ts';
import { freshSeed } from '#authoring/generation/recipe.ts';
import { manifestOf } from '#authoring/project/project.ts';
import { problemsIn, ProblemError } from '#pipeline/problem-error.ts';
import { stockAi } from '#schemas/ai-players.ts';
import type { GameWish } from '#schemas/game-wish.ts';
import type { Item } from '#schemas/manifest.ts';
import { messages, say } from '#schemas/message.ts';
import { isError } from '#schemas/problem.ts';
import { tracks } from '#schemas/victory-vocabulary.ts';
import { engineContext } from '../engine/engine-service.ts';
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
  without: 'This map is not ready for {tracks}, so the playtest goes without.',
});

function serviceOf<Value>(host: ProjectElement, context: Context<unknown, Value>): Value {
  let service: Value;
  host.dispatchEvent(new ContextEvent(context, host, (value) => (service = value)));
  return service!;
}

async function launch(host: ProjectElement, wish: GameWish): Promise<void> {
  const { workbench, router } = host;
  const returnTo = router.route;
  const find = contentOf(host.library, workbench);
  let arrangement = await arrange(wish, find);
  const { id, name } = manifestOf(host.project);
  const files = new Set(arrangement.used.flatMap((item) => (item.package === id ? [item.path] : [])));
  const errors = (await workbench.check()).filter((problem) => isError(problem) && files.has(problem.file));
  if (errors.length > 0) throw new ProblemError(errors);

  const { map } = (await planOf(arrangement.match, wish.seed, await serviceOf(host, generatorsContext).host())).setup;
  const examine = () => serviceOf(host, engineContext).examine(planOn(arrangement, map, wish.seed).setup);
  let { problems } = await examine();
  // A half-painted map has no Regions or Landmarks yet. Terms that the author did not choose should not stop the test.
  const unplayable = tracks.names.filter(
    (track) =>
      !wish.terms &&
      problems.some((problem) => isError(problem) && problem.pointer.startsWith(`/terms/tracks/${track}`)),
  );
  if (unplayable.length > 0) {
    arrangement = await arrange(
      { ...wish, parameters: Object.fromEntries(unplayable.map((track) => [`victory.${track}.enabled`, 0])) },
      find,
    );
    ({ problems } = await examine());
  }
  if (problems.some(isError)) throw new ProblemError(problems);

  const game = newGameOf(wish, arrangement, planOn(arrangement, map, wish.seed), host.t(text.title, { name }));
  const { path, params } = await serviceOf(host, gamesContext).start({ ...game, playtest: { workbench, returnTo } });
  const { notify } = host;
  router.go(path, params);
  if (unplayable.length > 0)
    notify({
      kind: 'info',
      message: say(text.without, { tracks: unplayable.map((track) => tracks.terms[track].label) }),
    });
  for (const { message, rule } of [...arrangement.problems, ...problems].slice(0, 2))
    notify({ kind: 'warning', message, rule });
}

/** Starts a game on the project as it stands, saved or not, with `focus` in it (MOD-800). */
export async function playtest(host: ProjectElement, focus: Item | undefined, how: 'play' | 'watch'): Promise<void> {
  const wish = wishOfPackage(host.project, freshSeed(), focus);
  const seats = wish.seats.map((seat) =>
    how === 'watch' && seat.kind === 'human' ? { ...seat, kind: 'ai' as const, ai: stockAi } : seat,
  );
  await launch(host, { ...wish, seats }).catch((thrown: unknown) =>
    showProblems(host, text.refused, problemsIn(thrown)),
  );
}
