import type { components, paths } from './openapi.js';

export type Schemas = components['schemas'];
export type Problem = Schemas['Problem'];
export type Route = Extract<keyof paths, `/v1/${string}`>;

type Operation<R extends Route> = paths[R] extends { post: object }
  ? paths[R]['post']
  : paths[R]['get'];
type Content<Part> = Part extends { content: infer Types } ? Types : never;

/** A route's fields, or a puzzle's text if it reads one. */
export type Body<R extends Route> =
  Operation<R> extends { requestBody?: { content: infer Types } } ? Types[keyof Types] : never;

export type Reply<R extends Route> =
  Operation<R> extends { responses: { 200: infer Answer } }
    ? Content<Answer> extends { 'application/json': infer Json }
      ? Json
      : never
    : never;

export interface CallOptions {
  /** Aborting it stops the work, and rejects the call with the signal's reason. */
  signal?: AbortSignal;
  /** Told what a reply in text has no room for: warnings' codes, `incomplete` and `truncated`. */
  onWarnings?: (codes: string[]) => void;
}

export interface Engine {
  /** Rejects with a `ProblemError` if the request is refused. */
  call<R extends Route>(
    path: R | `${R}?${string}`,
    body: Body<R> & { format: 'text' },
    options?: CallOptions,
  ): Promise<string>;
  call<R extends Route>(
    path: `${R}?${string}format=text${string}`,
    body?: Body<R>,
    options?: CallOptions,
  ): Promise<string>;
  call<R extends Route>(
    path: R | `${R}?${string}`,
    body?: Body<R>,
    options?: CallOptions,
  ): Promise<Reply<R>>;

  /** Ends a loaded engine's worker, and rejects the calls that wait for it. */
  close(): void;
}

export class ProblemError extends Error {
  problem: Problem;
}

/** Starts the engine in a worker. `limits` are named as in /v1/info. */
export function load(limits?: Partial<Reply<'/v1/info'>['limits']>): Promise<Engine>;

/** An engine that calls the service at `url`. */
export function connect(url: string | URL, options?: { token?: string }): Engine;
