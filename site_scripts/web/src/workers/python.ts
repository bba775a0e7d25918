/**
 * Starts the pinned Pyodide's interpreter, and calls the engine through CPython's C API.
 *
 * `loadPyodide()` is not used. It sets up proxies, an event loop and a package loader, which take
 * most of its time and which strings do not need, and it never settles when the wasm fails to load.
 */

type Pointer = number;

interface Interpreter {
  FS: {
    mkdir(path: string): void;
    writeFile(path: string, data: Uint8Array, options: object): void;
  };
  HEAPU8: Uint8Array<ArrayBuffer>;
  stringToNewUTF8(text: string): Pointer;
  UTF8ToString(text: Pointer): string;
  _free(memory: Pointer): void;
  _sbrk(increment: number): Pointer;
  _Py_DecRef(object: Pointer): void;
  _PyErr_Print(): void;
  _PyGC_Disable(): void;
  _PyGC_Enable(): void;
  _PyImport_ImportModule(name: Pointer): Pointer;
  _PyObject_CallOneArg(callable: Pointer, argument: Pointer): Pointer;
  _PyObject_GetAttrString(object: Pointer, name: Pointer): Pointer;
  _PyUnicode_AsUTF8(text: Pointer): Pointer;
  _PyUnicode_FromString(text: Pointer): Pointer;
}

/** Defined by Pyodide's glue script. Takes Emscripten's module settings. */
declare function _createPyodideModule(settings: object): Promise<Interpreter>;

// The stand-in that Pyodide itself uses on iOS, where the wasm-gc version can crash.
const marker = Symbol();
const sentinel = { create_sentinel: () => marker, is_sentinel: (it: unknown) => it === marker };

function startInterpreter(
  wasm: Promise<WebAssembly.Module>,
  library: Promise<ArrayBuffer>,
  memory?: ArrayBuffer,
) {
  return new Promise<Interpreter>((resolve, reject) => {
    let zip: ArrayBuffer;
    _createPyodideModule({
      arguments: ["-S"],
      noInitialRun: memory !== undefined,
      API: { config: {}, runtimeEnv: { IN_BROWSER: true, IN_BROWSER_WEB_WORKER: true } },
      preRun: [
        ({ FS }: Interpreter) => {
          FS.mkdir("/lib");
          FS.writeFile("/lib/python313.zip", new Uint8Array(zip), { canOwn: true });
        },
      ],
      instantiateWasm: (
        imports: WebAssembly.Imports,
        done: (instance: WebAssembly.Instance, module: WebAssembly.Module) => void,
      ) =>
        Promise.all([wasm, library])
          .then(async ([module, bytes]) => {
            zip = bytes;
            done(await WebAssembly.instantiate(module, { ...imports, sentinel }), module);
          })
          .catch(reject),
    }).then(resolve, reject);
  });
}

export interface Bridge {
  /** `emptychair.bridge.call`. */
  call(request: string): string;
  /** A copy of all the memory in use. */
  memory(): Uint8Array<ArrayBuffer>;
}

/** With `memory`, from an earlier start with the same files, Python carries on from there. */
export async function startBridge(
  wasm: Promise<WebAssembly.Module>,
  library: Promise<ArrayBuffer>,
  memory?: ArrayBuffer,
): Promise<Bridge> {
  const python = await startInterpreter(wasm, library, memory);
  if (memory) python.HEAPU8.set(new Uint8Array(memory));

  const checked = (result: Pointer): Pointer => {
    if (result) return result;
    python._PyErr_Print();
    throw new Error("Python raised an exception");
  };
  const withText = (text: string, use: (text: Pointer) => Pointer): Pointer => {
    const memory = python.stringToNewUTF8(text);
    const result = use(memory);
    python._free(memory);
    return checked(result);
  };

  // Imports make much that lives for good, so collect nothing until the first answer is out.
  python._PyGC_Disable();
  withText("quick_imports", python._PyImport_ImportModule);
  const bridge = withText("emptychair.bridge", python._PyImport_ImportModule);
  const call = withText("call", (name) => python._PyObject_GetAttrString(bridge, name));

  const answer = (request: string): string => {
    const argument = withText(request, python._PyUnicode_FromString);
    const result = checked(python._PyObject_CallOneArg(call, argument));
    const reply = python.UTF8ToString(checked(python._PyUnicode_AsUTF8(result)));
    python._Py_DecRef(argument);
    python._Py_DecRef(result);
    python._PyGC_Enable();
    return reply;
  };
  return { call: answer, memory: () => python.HEAPU8.slice(0, python._sbrk(0)) };
}
