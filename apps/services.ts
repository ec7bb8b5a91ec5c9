import { ContextProvider, type Context } from '@lit/context';
import { ProjectShelf } from '#authoring/project/project-shelf.ts';
import { artContext } from '#components/art/art-service.ts';
import { commandsContext, formatContext } from '#components/base/services.ts';
import { predictorContext } from '#components/combat/predictor.ts';
import { CommandRegistry } from '#components/commands/command-registry.ts';
import { ArtLibrary, artLibraryContext } from '#editors/assets/service/art-library.ts';
import { engineContext, EngineService } from '#editors/engine/engine-service.ts';
import { generatorsContext, GeneratorService } from '#editors/generator/generator-service.ts';
import { languageContext, LanguageService } from '#editors/language/language-service.ts';
import { Games, gamesContext } from '#editors/play/games.ts';
import { Workbenches, workbenchesContext } from '#editors/project/workbenches.ts';
import { libraryContext, shelfContext } from '#editors/services.ts';
import { Router, routerContext } from '#editors/shell/router.ts';
import { followTheme } from '#editors/shell/themes.ts';
import { PackageLibrary } from '#pipeline/browser/library.ts';
import { translateShoelace } from './shoelace-words.ts';

function saveBeforeLeaving(shelf: ProjectShelf): void {
  document.addEventListener('visibilitychange', () => void shelf.flush());
  addEventListener('beforeunload', (event) => {
    void shelf.flush();
    if (shelf.hasFailedSave) event.preventDefault();
  });
}

/** Builds every service once, and provides each to the elements inside `root`. None does any work until it is used. */
export function provideServices(root: HTMLElement) {
  const provide = <T>(context: Context<unknown, T>, initialValue: T) =>
    new ContextProvider(root, { context, initialValue });
  const library = new PackageLibrary();
  const shelf = new ProjectShelf();
  const engine = new EngineService(library);
  const art = new ArtLibrary(library);
  const language = new LanguageService(library);
  const format = provide(formatContext, language.format);
  language.subscribe(() => {
    format.setValue(language.format);
    translateShoelace(language);
  });
  provide(languageContext, language);
  provide(commandsContext, new CommandRegistry());
  provide(routerContext, new Router());
  provide(libraryContext, library);
  provide(shelfContext, shelf);
  provide(engineContext, engine);
  provide(generatorsContext, new GeneratorService());
  provide(predictorContext, engine);
  provide(artLibraryContext, art);
  provide(artContext, art);
  provide(workbenchesContext, new Workbenches({ library, shelf, engine }));
  provide(gamesContext, new Games(library));
  followTheme();
  saveBeforeLeaving(shelf);
  return { library, shelf, language };
}
