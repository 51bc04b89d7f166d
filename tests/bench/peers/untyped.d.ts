// These two packages ship no types; this declares the parts that peers.js uses.

declare module "fastnoise-lite" {
  export default class FastNoiseLite {
    static NoiseType: { Perlin: string };
    static FractalType: { FBm: string };
    constructor(seed: number);
    SetNoiseType(type: string): void;
    SetFractalType(type: string): void;
    SetFractalOctaves(octaves: number): void;
    SetFrequency(frequency: number): void;
    GetNoise(x: number, y: number): number;
  }
}

declare module "wavefunctioncollapse" {
  export interface TileSet {
    tilesize: number;
    tiles: { name: string; symmetry: string; weight: number; bitmap: Uint8Array }[];
    neighbors: { left: string; right: string }[];
  }

  export interface Model {
    generate(random: () => number): boolean;
  }

  export class SimpleTiledModel implements Model {
    constructor(set: TileSet, subset: null, width: number, height: number, periodic: boolean);
    generate(random: () => number): boolean;
  }

  export class OverlappingModel implements Model {
    constructor(
      rgba: Uint8Array,
      sampleWidth: number,
      sampleHeight: number,
      n: number,
      width: number,
      height: number,
      periodicInput: boolean,
      periodicOutput: boolean,
      symmetry: number,
    );
    generate(random: () => number): boolean;
  }
}
