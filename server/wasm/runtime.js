// The library's WebAssembly, with the little of a system that it needs.

const FAILURE = -1; // of whatever else the C library asks for
const LARGEST_KEPT = 256 * 2 ** 20; // memory never shrinks, so a large instance is let go

/**
 * @typedef {{ status: number, type: string, text: string, warnings?: string | null }} Reply
 * @typedef {Record<string, (...values: number[]) => number> & { memory: WebAssembly.Memory }} Exports
 */

/** @type {Reply} */
const NO_MEMORY = {
  status: 503,
  type: 'application/problem+json',
  text: JSON.stringify({
    type: 'about:blank',
    title: 'Service Unavailable',
    status: 503,
    detail: 'The engine ran out of memory. Ask for less at a time.',
    message: 'no_memory.at_all',
    arguments: {},
    code: 'overloaded',
  }),
};

class Instance {
  /** @type {Exports} */
  #exports;
  #engine;

  /**
   * @param {WebAssembly.Module} module
   * @param {string} options
   */
  constructor(module, options) {
    /** @type {Record<string, Function>} */
    const system = {};
    for (const { name } of WebAssembly.Module.imports(module)) system[name] = () => FAILURE;
    system.clock_time_get = this.#readClock.bind(this);
    system.random_get = this.#drawRandom.bind(this);
    const instance = new WebAssembly.Instance(module, {
      env: system,
      wasi_snapshot_preview1: system,
    });
    this.#exports = /** @type {Exports} */ (instance.exports);
    this.#exports._initialize();
    this.#engine = this.#exports.pinsmith_open(this.#store(options).address);
    if (!this.#engine)
      throw new TypeError('Each option must be a limit that /v1/info names, within its range.');
  }

  get isLarge() {
    return this.#memory.byteLength > LARGEST_KEPT;
  }

  get #memory() {
    return this.#exports.memory.buffer;
  }

  /**
   * @param {number} _clock
   * @param {bigint} _precision
   * @param {number} address
   */
  #readClock(_clock, _precision, address) {
    const nanoseconds = BigInt(Math.round(performance.now() * 1e6));
    new DataView(this.#memory).setBigUint64(address, nanoseconds, true);
    return 0;
  }

  /**
   * @param {number} address
   * @param {number} size
   */
  #drawRandom(address, size) {
    crypto.getRandomValues(new Uint8Array(this.#memory, address, size));
    return 0;
  }

  /** @param {string} text */
  #store(text) {
    const bytes = new TextEncoder().encode(`${text}\0`);
    const address = this.#exports.malloc(bytes.length);
    if (!address) throw new RangeError('out of memory');
    new Uint8Array(this.#memory).set(bytes, address);
    return { address, size: bytes.length - 1 };
  }

  /**
   * @param {number} address
   * @param {number} size
   */
  #read(address, size = new Uint8Array(this.#memory, address).indexOf(0)) {
    return new TextDecoder().decode(new Uint8Array(this.#memory, address, size));
  }

  /**
   * @param {string} path
   * @param {string} body
   * @returns {Reply}
   */
  call(path, body) {
    const { pinsmith_call, pinsmith_reply_free, free } = this.#exports;
    const [target, request] = [this.#store(path), this.#store(body)];
    const address = pinsmith_call(this.#engine, target.address, request.address, request.size);
    const [status, text, size, ...labels] = new Uint32Array(this.#memory, address, 5); // pinsmith_reply
    const [type, warnings] = labels.map((label) => this.#read(label));
    const reply = { status, type, warnings, text: this.#read(text, size) };
    pinsmith_reply_free(address);
    new Uint8Array(this.#memory, request.address, request.size).fill(0); // it may hold a key
    free(request.address);
    free(target.address);
    return reply;
  }
}

/**
 * @param {WebAssembly.Module} module
 * @param {string} options As for pinsmith_open(). If they are bad, this throws.
 * @returns {(path: string, body: string) => Reply}
 */
export function startLibrary(module, options) {
  /** @type {Instance | null} */
  let kept = new Instance(module, options);
  return (path, body) => {
    try {
      const instance = kept ?? new Instance(module, options);
      kept = null; // a trap leaves it in no known state
      const reply = instance.call(path, body);
      if (!instance.isLarge) kept = instance;
      return reply;
    } catch (error) {
      // GMP traps when it cannot allocate, and so does the stack when it is full.
      if (error instanceof WebAssembly.RuntimeError || error instanceof RangeError)
        return NO_MEMORY;
      throw error;
    }
  };
}

/**
 * What a worker does with its messages: the first starts the library, and each later one is a call.
 * @param {(answer: object) => void} answer
 * @returns {(message: any) => void}
 */
export function serveMessages(answer) {
  /** @type {ReturnType<typeof startLibrary>} */
  let call;
  return ({ module, options, path, body }) => {
    try {
      if (module) call = startLibrary(module, options);
      answer(module ? {} : { reply: call(path, body) });
    } catch (error) {
      answer({ error });
    }
  };
}
