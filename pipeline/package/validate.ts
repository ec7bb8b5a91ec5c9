import { manifestPath } from '#schemas/manifest.ts';
import { inFile, isError, type Problem } from '#schemas/problem.ts';
import { checkManifest } from '../check/manifest.ts';
import { checkPackage, type CheckOptions } from '../check/package.ts';
import { JsonLocator } from '../json/locate.ts';
import { ProblemError } from '../problem-error.ts';
import type { OpenPackage, SoundPackage } from './contents.ts';

/** Past these, finding lines would take longer than the check itself. */
const [largestLocatedFile, mostLocatedProblems] = [4 * 1024 * 1024, 1000];

async function withPositions(source: OpenPackage, problems: readonly Problem[]): Promise<Problem[]> {
  const locators = new Map<string, JsonLocator | undefined>();
  const located = [...problems];
  for (const [index, problem] of problems.slice(0, mostLocatedProblems).entries()) {
    const { file, pointer, position } = problem;
    if (position || !pointer || !source.documents.has(file)) continue;
    if (!locators.has(file)) {
      const bytes = await source.readBlob(file);
      locators.set(
        file,
        bytes.length > largestLocatedFile ? undefined : new JsonLocator(new TextDecoder().decode(bytes)),
      );
    }
    const locator = locators.get(file);
    if (locator) located[index] = { ...problem, position: locator.positionOf(pointer) };
  }
  return located;
}

/** Every problem of a package that was read: those of its names and its JSON, then those of its content. */
export async function validatePackage(source: OpenPackage, options: CheckOptions = {}): Promise<Problem[]> {
  const place = ({ file, pointer }: Problem) => `${file}\0${pointer}`;
  const reported = new Set(source.problems.filter(({ pointer }) => pointer).map(place));
  const found = (await checkPackage(source, options)).filter((problem) => !reported.has(place(problem)));
  return [...source.problems, ...(await withPositions(source, found))];
}

/** Throws all of a package's problems if any is an error, and otherwise gives its warnings with it. */
export async function requireValid(source: OpenPackage, options?: CheckOptions): Promise<SoundPackage> {
  const problems = await validatePackage(source, options);
  const { hashes } = source;
  if (!hashes || problems.some(isError)) throw new ProblemError(problems);
  return { ...source, hashes, problems };
}

/** Demands only what hashing needs: sound names, JSON and manifest. A package for another engine has hashes too. */
export async function requireSound(source: OpenPackage): Promise<SoundPackage> {
  const { hashes } = source;
  if (!hashes) throw new ProblemError((await validatePackage(source)).filter(isError));
  const problems = checkManifest(source.documents.get(manifestPath)).filter(({ pointer }) => pointer !== '/engineApi');
  if (problems.length > 0) throw new ProblemError(await withPositions(source, inFile(manifestPath, problems)));
  return { ...source, hashes };
}
