import { expose } from 'comlink';
import { patch, type Delta } from '#authoring/project/delta.ts';
import type { BlobRef, Project } from '#authoring/project/project.ts';
import { winChancesOf } from '#engine/balance/win-chances.ts';
import { predict } from '#engine/combat/predict.ts';
import type { GameSetup } from '#engine/game/setup.ts';
import { browserReader } from '#pipeline/browser/reader.ts';
import { checkPackage } from '#pipeline/check/package.ts';
import type { Bytes } from '#pipeline/check/source.ts';
import { parseJson } from '#pipeline/json/parse.ts';
import { inFile, type Problem } from '#schemas/problem.ts';

type ReadBlob = (blob: BlobRef) => Promise<Uint8Array>;

let readFromPage: ReadBlob;
let project: Project | undefined;
let packages = browserReader();

const engine = {
  predict,
  winChancesOf,

  /** All that setup has to say of a game, and what the linter and the length estimate ask about it. */
  async examine(setup: GameSetup) {
    const { game, problems, facts } = (await import('#engine/game/start.ts')).startGame(setup);
    return { problems, facts, capitals: game?.seats.map(({ capital }) => capital) };
  },

  /** Gives the worker its way to the bytes of the project under check. */
  connect(readBlob: ReadBlob): void {
    readFromPage = readBlob;
  },

  /** Forgets the other packages, since what is installed has changed. */
  forgetPackages(): void {
    packages = browserReader();
  },

  /** Brings the worker's copy of the project up to date, and gives all of its problems. */
  async check(delta: Delta): Promise<Problem[]> {
    const current = (project = patch(project, delta));
    const readBlob = (path: string) => readFromPage(current.blobs.get(path)!) as Promise<Bytes>;
    const syntax = [...current.unparsed].flatMap(([path, text]) => inFile(path, parseJson(text).problems));
    return [...syntax, ...(await checkPackage({ ...current, readBlob }, { findPackage: packages.find }))];
  },
};

export type EngineWorker = typeof engine;

expose(engine);
