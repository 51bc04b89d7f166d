using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.InteropServices;
using static Seedmap.Interop;

namespace Seedmap
{
    /// <summary>
    /// A stream of random numbers for gameplay, equal to those of `seedmap rng`. It belongs to one thread at a time.
    /// To restore it, keep its two numbers.
    /// </summary>
    public sealed class Rng
    {
        internal Draws Draws;

        public Rng(uint seed, uint position = 0) => Draws = new Draws { Seed = seed, Position = position };

        public uint Seed => Draws.Seed;
        public uint Position => Draws.Position;

        /// <summary>A stream of its own for one purpose, from position 0.</summary>
        public Rng Labelled(string label)
        {
            Native.seedmap_stream_labelled(Draws, Utf8(label), out Draws labelled).Check();
            return new Rng(labelled.Seed, labelled.Position);
        }

        public uint Next()
        {
            Native.seedmap_stream_next(ref Draws, out uint draw).Check();
            return draw;
        }

        /// <summary>Both ends are included.</summary>
        public int Between(int low, int high)
        {
            Native.seedmap_stream_integer(ref Draws, low, high, out int number).Check();
            return number;
        }

        public bool Chance(double probability)
        {
            Native.seedmap_stream_chance(ref Draws, probability, out int happens).Check();
            return happens != 0;
        }

        /// <summary>An index below <paramref name="count"/>.</summary>
        public int Pick(int count)
        {
            Native.seedmap_stream_pick(ref Draws, (uint)Math.Max(count, 0), out uint index).Check();
            return (int)index;
        }

        /// <summary>An index into <paramref name="weights"/>.</summary>
        public int WeightedPick(ReadOnlySpan<double> weights)
        {
            ref double first = ref MemoryMarshal.GetReference(weights);
            Native.seedmap_stream_weighted_pick(ref Draws, first, (nuint)weights.Length, out uint index).Check();
            return (int)index;
        }

        /// <summary>Such as "2d6+1".</summary>
        public int Roll(string dice)
        {
            Native.seedmap_stream_roll(ref Draws, Utf8(dice), out int sum).Check();
            return sum;
        }

        public void Shuffle<T>(IList<T> items)
        {
            Span<int> order = Enumerable.Range(0, NotNull(items).Count).ToArray();
            Native.seedmap_stream_shuffle(ref Draws, ref MemoryMarshal.GetReference(order), (nuint)order.Length).Check();
            T[] before = items.ToArray();
            for (int index = 0; index < order.Length; ++index) items[index] = before[order[index]];
        }
    }
}
