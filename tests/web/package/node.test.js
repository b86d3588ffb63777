import assert from 'node:assert/strict';
import { join } from 'node:path';
import { after, before, describe, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { codeBlocks } from '../support/markdown.js';
import { ROOT } from '../support/project.js';
import { startServer } from '../support/server.js';
import { installPackage } from './installed.js';

const PIERRE = '5726 7358 1191 7628 4882 9307';
const ENDLESS = { length: 18, method: 'brute_force', limit: 2 };

const { folder, write, run } = installPackage();
write('entry.js', "export * from 'pinsmith';");
const { load, connect, ProblemError } = await import(pathToFileURL(join(folder, 'entry.js')));

test("the manual's example runs as printed", () => {
  const example = codeBlocks('docs/embedding.md').find(({ language }) => language === 'js');
  write('example.js', example.text);
  assert.equal(run('node', 'example.js'), "[ '4321' ]\n");
});

for (const kind of ['load', 'connect'])
  describe(kind, () => {
    let server, engine;
    before(async () => {
      write('token', 'a-secret-token');
      server = await startServer(['--token-file', join(folder, 'token')]);
      engine =
        kind === 'load' ? await load() : connect(`${server.url}/`, { token: 'a-secret-token' });
    });
    after(() => server.stop());

    test('takes an object or a text, and gives JSON or the text that was asked for', async () => {
      const { solutions } = await engine.call('/v1/pin/solve', { guesses: PIERRE.split(' ') });
      assert.deepEqual(solutions, ['4321']);
      assert.deepEqual((await engine.call('/v1/pin/solve?limit=1', PIERRE)).solutions, ['4321']);
      assert.equal(
        await engine.call('/v1/passwords/count', { length: 4, format: 'text' }),
        '10000\n',
      );
      assert.equal((await engine.call('/v1/info')).limits.max_clues, 128);
    });

    test('says when a text is cut short', async () => {
      const told = [];
      const options = { onWarnings: (codes) => told.push(...codes) };
      assert.equal(
        await engine.call('/v1/passwords/list?format=text', { length: 1, limit: 1 }, options),
        '0\n',
      );
      assert.deepEqual(told, ['truncated']);
    });

    test('rejects with the problem', async () => {
      const error = await engine.call('/v1/pin/solve', { lenght: 4 }).catch((error) => error);
      assert.ok(error instanceof ProblemError);
      assert.deepEqual(
        [error.problem.code, error.message],
        ['unknown_field', error.problem.detail],
      );
    });

    test('takes null for no body', async () => {
      assert.equal((await engine.call('/v1/passwords/count?length=1', null)).count, '10');
    });

    test('cancels a running call and a waiting one, and answers the others', async () => {
      const cancelled = [200, 10].map((ms) =>
        engine.call('/v1/pin/solve', ENDLESS, { signal: AbortSignal.timeout(ms) }),
      );
      const kept = engine.call('/v1/pin/solve', PIERRE);
      await Promise.all(cancelled.map((call) => assert.rejects(call, { name: 'TimeoutError' })));
      assert.equal((await kept).count, '1');
    });

    test('draws other codes each time', async () => {
      const draw = () => engine.call('/v1/passwords/sample', { length: 30 });
      assert.notDeepEqual((await draw()).codes, (await draw()).codes);
    });
  });

test('limits are set or refused', async () => {
  const engine = await load({ time_limit_ms: 50 });
  assert.equal((await engine.call('/v1/pin/solve', ENDLESS)).complete, false);
  await assert.rejects(load({ time_limit: 50 }), TypeError);
});

test('closing rejects the calls in hand and those to come', async () => {
  const engine = await load();
  const running = engine.call('/v1/pin/solve', ENDLESS);
  setTimeout(engine.close, 50);
  await assert.rejects(running, /closed/);
  await assert.rejects(engine.call('/v1/info'), /closed/);
});

test('running out of memory is a problem, and the next call works', () => {
  write(
    'greedy.js',
    `import { load } from 'pinsmith';
    const engine = await load();
    const tables = { length: 9000, alphabet: ['a-z', '0-9'], rules: [{ max_run: 9 }] };
    for (const body of [tables, ' '.repeat(2 ** 26)]) {
      const { problem } = await engine.call('/v1/passwords/list', body).catch((error) => error);
      console.log(problem.code, (await engine.call('/v1/pin/solve', '${PIERRE}')).count);
    }`,
  );
  assert.equal(run('node', '--wasm-max-mem-pages=512', 'greedy.js'), 'overloaded 1\n'.repeat(2));
});

test('it draws codes with no global crypto, as in Node 18', () => {
  write(
    'draw.js',
    `import { load } from 'pinsmith';
    console.log((await (await load()).call('/v1/passwords/sample', { length: 4 })).codes[0]);`,
  );
  assert.match(
    run('env', 'NODE_OPTIONS=--no-experimental-global-webcrypto', 'node', 'draw.js'),
    /^\d{4}\n$/,
  );
});

test('a call that cannot be posted keeps no program from ending', () => {
  write(
    'unposted.js',
    `import { load } from 'pinsmith';
    await (await load()).call(() => {}).catch(({ name }) => console.log(name));`,
  );
  assert.equal(run('node', 'unposted.js'), 'DataCloneError\n');
});

test("the README's program ends by itself", () => {
  const [, program] = run('cat', 'node_modules/pinsmith/README.md').match(/```js\n(.*?)```/s);
  write('readme.js', program);
  assert.equal(run('node', 'readme.js'), "[ '4321' ]\n");
});

test('the types follow the contract', () => {
  write(
    'typed.ts',
    `import { load, ProblemError } from 'pinsmith';
    const engine = await load({ max_clues: 9 });
    const codes: string[] = (await engine.call('/v1/pin/solve?limit=1', '12 1A0B')).solutions;
    const text: string = await engine.call('/v1/passwords/count', { length: 4, format: 'text' });
    const plain: string = await engine.call('/v1/pin/solve?format=text', '12 1A0B');
    const version: string = (await engine.call('/v1/info')).version;
    const code = (error: ProblemError): string => error.problem.code;
    // @ts-expect-error
    engine.call('/v1/pin/slove', {});
    // @ts-expect-error
    engine.call('/v1/pin/generate', { style: 'padlock' });
    // @ts-expect-error
    const count: number = (await engine.call('/v1/passwords/count', { length: 4 })).count;`,
  );
  const tsc = join(ROOT, 'tests/web/node_modules/.bin/tsc');
  assert.equal(
    run(tsc, '--noEmit', '--strict', '--module', 'nodenext', '--target', 'es2022', 'typed.ts'),
    '',
  );
});
