// What emscripten makes of seedmap.h.
export type Core = Record<`_${string}`, (...numbers: number[]) => number> & { HEAPU8: Uint8Array };

export default function createCore(): Promise<Core>;
