import { writeFileSync } from 'node:fs';
import { hostFiles } from './bindings/generate.ts';

for (const [path, source] of await hostFiles()) writeFileSync(path, source);
