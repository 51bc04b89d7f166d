// What emscripten makes of seedmap.h.
export type Core = Record<`_${string}`, (...numbers: number[]) => number> & {
  HEAPU8: Uint8Array;
  HEAPU32: Uint32Array;
  addFunction(body: (...numbers: number[]) => number, signature: string): number;
  removeFunction(pointer: number): void;
};

export default function createCore(): Promise<Core>;
