#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using System.Threading.Tasks;

namespace Seedmap.Sample
{
    /// <summary>Keeps the chunks around a cell loaded, and makes them off the main thread. It needs no engine.</summary>
    public sealed class ChunkStreamer : IDisposable
    {
        private readonly World world;
        private readonly int side;
        private readonly int radius;
        private readonly Dictionary<(int X, int Y), Window> shown = new();
        // The revision at which each chunk was made, or failed.
        private readonly Dictionary<(int X, int Y), int> tried = new();
        private int revision = 1;
        private ((int X, int Y) Chunk, int Revision) request;
        private Task<Map>? coming;

        /// <summary>The radius is in chunks.</summary>
        public ChunkStreamer(World world, int chunkSide, int radius) =>
            (this.world, side, this.radius) = (world, chunkSide, radius);

        /// <summary>The map is valid during the call. It replaces any earlier one of its window.</summary>
        public event Action<Map>? Arrived;

        public event Action<Window>? Left;

        /// <summary>Call it after an edit, or a change of floor or tick. The loaded chunks then arrive again.</summary>
        public void Refresh() => ++revision;

        /// <summary>
        /// Call it in every frame. It hands over one chunk at most, and says whether more are to come.
        /// A chunk that fails throws once, and then waits for a refresh or the next visit.
        /// </summary>
        public bool Follow(int cellX, int cellY)
        {
            var (x, y) = ((int)Math.Floor((double)cellX / side), (int)Math.Floor((double)cellY / side));
            int Distance((int X, int Y) chunk) => Math.Max(Math.Abs(chunk.X - x), Math.Abs(chunk.Y - y));

            // One chunk more stays, so that a walk along a border does not load the same ones over and over.
            foreach (var chunk in tried.Keys.Where(chunk => Distance(chunk) > radius + 1).ToList())
            {
                tried.Remove(chunk);
                if (shown.Remove(chunk, out Window window)) Left?.Invoke(window);
            }
            if (coming is { IsCompleted: false }) return true;
            if (coming != null) HandOver(coming);

            var offsets = Enumerable.Range(-radius, 2 * radius + 1);
            var missing = offsets.SelectMany(down => offsets.Select(right => (X: x + right, Y: y + down)))
                .Union(shown.Keys).Where(chunk => RevisionOf(chunk) < revision);
            if (!missing.Any()) return false;
            // The oldest first, or a refresh in every frame would reach only the nearest.
            var next = missing.OrderBy(RevisionOf).ThenBy(Distance).First();
            request = (next, revision);
            coming = Task.Run(() => world.Chunk(next.X, next.Y));
            return true;
        }

        /// <summary>Frees the chunk that is under way, once it is made. It does not wait.</summary>
        public void Dispose()
        {
            coming?.ContinueWith(made => made.Result.Dispose(), TaskContinuationOptions.OnlyOnRanToCompletion);
            coming = null;
        }

        private int RevisionOf((int X, int Y) chunk) => tried.GetValueOrDefault(chunk);

        private void HandOver(Task<Map> finished)
        {
            coming = null;
            tried[request.Chunk] = request.Revision;
            using Map map = finished.GetAwaiter().GetResult();
            shown[request.Chunk] = map.Window;
            Arrived?.Invoke(map);
        }
    }
}
