// What emscripten makes of web/engine.
export interface Engine {
  HEAPU8: Uint8Array<ArrayBuffer>;
  _malloc(size: number): number;
  _free(pointer: number): void;
  _explorer_call(request: number): number;
  FS: {
    chdir(path: string): void;
    isDir(mode: number): boolean;
    mkdirTree(path: string): void;
    readdir(path: string): string[];
    rmdir(path: string): void;
    stat(path: string): { mode: number };
    unlink(path: string): void;
    writeFile(path: string, bytes: Uint8Array, options: { canOwn: boolean }): void;
  };
}

export default function createEngine(options: {
  instantiateWasm(imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void): unknown;
}): Promise<Engine>;
