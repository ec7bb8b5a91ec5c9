import { html } from 'lit';
import {
  ArrowLeft,
  BookOpen,
  Check,
  Download,
  Eye,
  Flag,
  FolderOpen,
  History,
  Info,
  Save,
  ScrollText,
  SkipForward,
  StepForward,
  Undo2,
  Volume2,
} from 'lucide';
import { ask, askForText } from '#components/base/dialog.ts';
import { download } from '#components/base/files.ts';
import type { Command } from '#components/commands/command-registry.ts';
import { saveExtension } from '#pipeline/game/saved-game.ts';
import { messages, say, verbatim } from '#schemas/message.ts';
import { orderKinds } from '#schemas/orders.ts';
import type { Router } from '../shell/router.ts';
import type { GameElement } from './game-element.ts';
import { paces, preferences } from './preferences.ts';
import { words } from './words.ts';

const text = messages('play.commands', {
  /** Heading of the commands of the game screen. */
  group: 'Game',
  /** Command and button. */
  endTurn: 'End turn',
  /** Command and button, while a turn is being shown. */
  skip: 'Skip',
  /** Command. */
  next: 'Next that needs orders',
  /** Command. */
  previous: 'Previous that needs orders',
  /** Command. */
  undo: 'Take back the last order',
  /** Command. */
  home: 'Go to your Seat',
  /** Command, a switch. */
  liftFog: 'Lift the fog',
  /** Command, button and title of its dialog. */
  doctrines: 'Doctrines',
  /** Command, button and title of its dialog. */
  encyclopedia: 'Encyclopedia',
  /** Command and title of its dialog. */
  briefing: 'Briefing and Terms',
  /** Command and title of its dialog. */
  save: 'Save as',
  /** Label of a text box. */
  name: 'Name of the save',
  /** Main button of that dialog. */
  keep: 'Save',
  /** A notice. */
  saved: 'Saved as “{name}”.',
  /** Command and title of its dialog. */
  load: 'Load a game',
  /** Command. */
  export: 'Export as a file',
  /** Command, a switch. */
  sound: 'Sound',
  /** In the dialog that asks whether to resign. */
  resigning: 'When this turn ends, your cities turn neutral and you are out of the game.',
  /** Suggested name of a save. */
  saveName: '{title}, turn {turn}',
});

export async function openEncyclopedia(host: GameElement, unit?: string): Promise<void> {
  await import('./game-encyclopedia.ts');
  const body = () => html`<elc-game-encyclopedia .unit=${unit}></elc-game-encyclopedia>`;
  await ask(host, { heading: text.encyclopedia, width: '58rem', body });
}

export async function openDoctrines(host: GameElement, doctrine?: string): Promise<void> {
  await import('./doctrine-desk.ts');
  const body = () => html`<elc-doctrine-desk .doctrine=${doctrine}></elc-doctrine-desk>`;
  await ask(host, { heading: text.doctrines, width: '58rem', body });
}

export async function openBriefing(host: GameElement): Promise<void> {
  await import('./game-briefing.ts');
  await ask(host, {
    heading: verbatim(host.cast.title),
    width: '38rem',
    body: () => html`<elc-game-briefing></elc-game-briefing>`,
  });
}

export async function watchReplay({ sitting }: GameElement, router: Router): Promise<void> {
  const { path, params } = await sitting.host.openReplay(await sitting.table.save(), { playtest: sitting.playtest });
  router.go(path, params);
}

const saveName = ({ t, cast, sitting }: GameElement) =>
  t(text.saveName, { title: cast.title, turn: sitting.sight.board.turn });

async function saveAs(host: GameElement): Promise<void> {
  const { sitting } = host;
  const value = saveName(host);
  const typed = await askForText(host, { heading: text.save, label: text.name, confirm: text.keep, value });
  if (typed === undefined) return;
  await sitting.host.keep(sitting, typed || value);
  sitting.cues?.notify({ kind: 'success', message: say(text.saved, { name: typed || value }) });
}

async function resign(host: GameElement): Promise<void> {
  const { label } = orderKinds.terms.resign;
  const isSure = await ask(host, {
    heading: label,
    confirm: label,
    body: () => html`<p>${host.t(text.resigning)}</p>`,
  });
  if (isSure && (await host.sitting.submit([{ kind: 'resign' }]))) await host.sitting.endTurn();
}

/** The commands of the game as a whole, by name. */
export function gameCommands(host: GameElement, router: Router) {
  const { sitting, commander } = host;
  const { sight, playtest, canOrder, playback } = sitting;
  const prefer = (change: Partial<typeof preferences>) => () => {
    Object.assign(preferences, change);
    sitting.changed();
  };
  const noneWaits = !canOrder || commander.waiting.length === 0;
  const home = sight.own.capitals[sight.own.seat]!;
  const commands = {
    endTurn: playback
      ? { label: text.skip, icon: SkipForward, keys: ['Escape', '$mod+Enter'], run: () => playback.skip() }
      : { label: text.endTurn, icon: Check, keys: ['$mod+Enter'], disabled: !canOrder, run: () => sitting.endTurn() },
    next: { label: text.next, icon: StepForward, keys: ['n'], disabled: noneWaits, run: () => commander.next() },
    previous: { label: text.previous, keys: ['Shift+N'], disabled: noneWaits, run: () => commander.next(-1) },
    undo: {
      label: text.undo,
      icon: Undo2,
      keys: ['$mod+z'],
      disabled: !canOrder || !commander.canUndo,
      run: () => commander.undo(),
    },
    home: {
      label: text.home,
      keys: ['Home'],
      disabled: home < 0,
      run: () => commander.goTo({ tile: home, units: [] }),
    },
    fog: {
      ...{ label: text.liftFog, icon: Eye, keys: ['f'], pressed: sight.vantage.lifted, disabled: !sitting.mayLiftFog },
      run: () => sitting.watchFrom({ lifted: !sight.vantage.lifted }),
    },
    doctrines: { label: text.doctrines, icon: ScrollText, keys: ['o'], run: () => openDoctrines(host) },
    encyclopedia: {
      label: text.encyclopedia,
      icon: BookOpen,
      keys: ['i'],
      run: () => openEncyclopedia(host, commander.units[0]?.type),
    },
    briefing: { label: text.briefing, icon: Info, run: () => openBriefing(host) },
    save: { label: text.save, icon: Save, keys: ['$mod+s'], run: () => saveAs(host) },
    load: {
      ...{ label: text.load, icon: FolderOpen },
      run: () =>
        ask(host, { heading: text.load, width: '50rem', body: () => html`<elc-saved-games></elc-saved-games>` }),
    },
    export: {
      ...{ label: text.export, icon: Download },
      run: async () => download(saveName(host) + saveExtension, await sitting.host.fileOf(sitting)),
    },
    replay: {
      label: words.replay,
      icon: History,
      disabled: !sitting.mayLiftFog || sitting.isReplay,
      run: () => watchReplay(host, router),
    },
    sound: {
      label: text.sound,
      icon: Volume2,
      pressed: !preferences.isMuted,
      run: prefer({ isMuted: !preferences.isMuted }),
    },
    resign: { label: orderKinds.terms.resign.label, icon: Flag, disabled: !canOrder, run: () => resign(host) },
    back: {
      ...{ label: words.back, icon: ArrowLeft, keys: ['$mod+e'], disabled: !playtest },
      run: () => router.go(playtest!.returnTo.path, playtest!.returnTo.params),
    },
  };
  const complete = (name: string, command: Omit<Command, 'id' | 'group'>): Command => ({
    ...command,
    id: `game.${name}`,
    group: text.group,
  });
  return {
    named: Object.fromEntries(
      Object.entries(commands).map(([name, command]) => [name, complete(name, command)]),
    ) as Record<keyof typeof commands, Command>,
    paces: paces.names.map((pace) =>
      complete(pace, { label: paces.terms[pace].label, pressed: preferences.pace === pace, run: prefer({ pace }) }),
    ),
  };
}
