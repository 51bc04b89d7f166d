#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using System.Threading.Tasks;

namespace Seedmap.Sample
{
    /// <summary>Keeps the chunks around a cell loaded, and makes them off the main thread. It needs no engine.</summary>
    public sealed class ChunkStreamer
    {
        private readonly World world;
        private readonly int side;
        private readonly int radius;
        private readonly Dictionary<(int X, int Y), Window> shown = new();
        private (int X, int Y) comingChunk;
        private Task<Map>? coming;

        /// <summary>The radius is in chunks.</summary>
        public ChunkStreamer(World world, int chunkSide, int radius) =>
            (this.world, side, this.radius) = (world, chunkSide, radius);

        /// <summary>The map is valid during the call.</summary>
        public event Action<Map>? Arrived;

        public event Action<Window>? Left;

        /// <summary>Call it in every frame. It hands over one chunk at most, and says whether more are to come.</summary>
        public bool Follow(int cellX, int cellY)
        {
            var (x, y) = ((int)Math.Floor((double)cellX / side), (int)Math.Floor((double)cellY / side));
            int Distance((int X, int Y) chunk) => Math.Max(Math.Abs(chunk.X - x), Math.Abs(chunk.Y - y));

            // One chunk more stays, so that a walk along a border does not load the same ones over and over.
            foreach (var chunk in shown.Keys.Where(chunk => Distance(chunk) > radius + 1).ToList())
            {
                shown.Remove(chunk, out Window window);
                Left?.Invoke(window);
            }
            if (coming is { IsCompleted: false }) return true;
            if (coming != null) HandOver(coming);

            var offsets = Enumerable.Range(-radius, 2 * radius + 1);
            var missing = offsets.SelectMany(down => offsets.Select(right => (X: x + right, Y: y + down)))
                .Where(chunk => !shown.ContainsKey(chunk));
            if (!missing.Any()) return false;
            var nearest = comingChunk = missing.OrderBy(Distance).First();
            coming = Task.Run(() => world.Chunk(nearest.X, nearest.Y));
            return true;
        }

        private void HandOver(Task<Map> finished)
        {
            coming = null;
            using Map map = finished.GetAwaiter().GetResult();
            shown[comingChunk] = map.Window;
            Arrived?.Invoke(map);
        }
    }
}
