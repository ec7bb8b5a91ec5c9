import { installDependencies, runScript } from './setup.js';

installDependencies();
runScript('scripts/build.ts', process.argv[2] === 'serve' ? [] : ['content'], [0, 2, 2]);
// npm runs scripts from the package's root, but paths are meant from where the user stands.
process.chdir(process.env.INIT_CWD ?? '.');
await import('../dist/node/elc.js');
