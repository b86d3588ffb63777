// Times the npm package, for topics/library.py. Usage: in_node.mjs FOLDER [PATH < BODY]
// With no path it prints the seconds from import to the first answer. Else it prints the seconds for
// one call of the WebAssembly once it is warm, without the worker, and then the reply.
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';

const [folder, path] = process.argv.slice(2);
const from = (name) => import(pathToFileURL(`${folder}/${name}`));
const BATCH_MS = 20;
const WARMING_MS = 300;

function millisecondsEach(work, least) {
  const started = performance.now();
  let runs = 0;
  for (; performance.now() - started < least; runs++) work();
  return (performance.now() - started) / runs;
}

if (path) {
  const { startLibrary } = await from('runtime.js');
  const call = startLibrary(new WebAssembly.Module(readFileSync(`${folder}/pinsmith.wasm`)), '{}');
  const body = readFileSync(0, 'utf8');
  millisecondsEach(() => call(path, body), WARMING_MS);
  console.log(millisecondsEach(() => call(path, body), BATCH_MS) / 1000, call(path, body).text);
} else {
  const started = performance.now();
  const engine = await (await from('node.js')).load();
  const { solutions } = await engine.call('/v1/pin/solve', '5726 7358 1191 7628 4882 9307');
  console.log((performance.now() - started) / 1000, JSON.stringify(solutions));
}
