// The real program, on a free loopback port.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { ROOT } from './project.js';

export const BINARY = resolve(ROOT, process.env.PINSMITH_BINARY ?? 'build/pinsmith');

/**
 * Starts $PINSMITH_BINARY with these extra flags. Returns its `url`, which has no trailing
 * slash, and `stop`, which fails unless the program exits cleanly.
 */
export async function startServer(flags = []) {
  // The caller's own PINSMITH_* settings must not reach it.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !name.startsWith('PINSMITH_')),
  );
  const child = spawn(BINARY, ['--host', '127.0.0.1', '--port', '0', ...flags], { env });
  const kill = () => child.kill('SIGKILL');
  process.once('exit', kill);

  let log = '';
  child.stderr.on('data', (chunk) => (log = (log + chunk).slice(-4000)));
  const ended = once(child, 'close').then(([status, signal]) => signal ?? status);
  const failure = (ending) => new Error(`${BINARY} ended with ${ending}:\n${log}`);

  const [line] = await Promise.race([
    once(createInterface(child.stdout), 'line'),
    ended.then((ending) => Promise.reject(failure(ending))),
  ]);

  async function stop() {
    child.kill('SIGTERM');
    const ending = await ended;
    process.off('exit', kill);
    if (ending !== 0) throw failure(ending);
  }
  return { url: line.replace('listening on ', ''), stop };
}
