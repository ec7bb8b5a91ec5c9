import type { Command } from 'commander';
import { describeResult } from '#engine/game/result.ts';
import { verifySave } from '#pipeline/game/replays.ts';
import { checkPins, isCertified } from '#pipeline/game/saved-game.ts';
import { folderStore } from '#pipeline/node/folder-store.ts';
import { ProblemError } from '#pipeline/problem-error.ts';
import { messages, say } from '#schemas/message.ts';
import { inFile } from '#schemas/problem.ts';
import { openSave } from '../games.ts';
import { dataOption, jsonOption } from '../options.ts';
import { format, noteProblems, print, printJson, problemAsJson } from '../output.ts';

const text = messages('cli.replay', {
  /** Help for the command. */
  about: 'check a save: play its orders again, and compare the state',
  /** Help for the FILE argument. */
  file: 'a saved game',
  /** A saved game has not ended. */
  unfinished: 'The game is in turn {turn}.',
  /** A save has been checked. {result} is a whole sentence. */
  verified: '{certified, select, true {Certified} other {Modded}} game. {result} Its log gives its state, {hash}.',
});

async function replay(file: string, { data, json }: { data: string; json?: boolean }): Promise<void> {
  const save = await openSave(file);
  const { stateHash, problems } = await verifySave(save);
  if (problems.length > 0) throw new ProblemError(problems);

  // A save holds its documents, and its log its AIs' orders, so it replays without the packages that it pins.
  const { versions } = await folderStore(data).view();
  const absent = inFile(file, checkPins(save.pins, [...versions.values()].flat()));
  const warnings = absent.map((problem) => ({ ...problem, severity: 'warning' as const }));
  const { turn, result } = save.snapshot;
  const certified = isCertified(save);
  if (json) {
    const game = {
      seed: save.setup.seed,
      turns: turn - 1,
      winner: result?.winner ?? null,
      track: result?.track ?? null,
    };
    return printJson({ games: [{ ...game, stateHash }], certified, problems: warnings.map(problemAsJson) });
  }
  noteProblems(warnings);
  const ending = result ? describeResult(result) : say(text.unfinished, { turn });
  print(text.verified, { certified: String(certified), result: ending, hash: stateHash });
}

export function define(command: Command): void {
  command
    .description(format(text.about))
    .argument('<file>', format(text.file))
    .addOption(dataOption())
    .addOption(jsonOption())
    .action(replay);
}
