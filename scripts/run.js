import { installDependencies, runScript } from './setup.js';

const [script, ...args] = process.argv.slice(2);
installDependencies();
runScript(script, args);
