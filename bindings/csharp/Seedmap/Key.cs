using System;
using System.Runtime.InteropServices;

namespace Seedmap
{
    /// <summary>What selects one world of a source, and one moment of it.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Key
    {
        public Key(uint seed, uint tick = 0, int floor = 0) => (Seed, Tick, Floor) = (seed, tick, floor);

        public uint Seed { get; }
        public uint Tick { get; }

        /// <summary>From 1. With 0 there is none, as without --floor.</summary>
        public int Floor { get; }

        public override string ToString() => FormattableString.Invariant($"seed {Seed}, tick {Tick}, floor {Floor}");
    }
}
