using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using static Seedmap.Interop;

namespace Seedmap
{
    /// <summary>One window of a world, as it was when it was asked for.</summary>
    public sealed class Map : IDisposable
    {
        private readonly MapHandle handle;
        private readonly Description description;

        internal Map(Status status, MapHandle handle, Description description)
        {
            status.Check();
            (this.handle, this.description) = (handle, description);
            Native.seedmap_map_window(handle, out Window window).Check();
            Window = window;
        }

        public Window Window { get; }

        /// <summary>In row order. <see cref="LayerType"/> says what the numbers are.</summary>
        public int[] Cells(string layer)
        {
            int[] cells = new int[Window.Width * Window.Height];
            CopyCells(layer, cells);
            return cells;
        }

        /// <summary>As <see cref="Cells"/>, into memory of the same length that you use again.</summary>
        public void CopyCells(string layer, Span<int> cells) =>
            Native.seedmap_map_cells(handle, Utf8(layer), ref MemoryMarshal.GetReference(cells), (nuint)cells.Length)
                .Check();

        /// <summary>Refuses a layer of another <see cref="LayerType"/> than Objects.</summary>
        public IReadOnlyList<MapObject> Objects(string layer) =>
            MapObject.List(Native.seedmap_map_objects(handle, LayerOfObjects(layer), out IntPtr json), json);

        /// <summary>In the order of <see cref="Objects"/>. An id is the same in every window.</summary>
        public IReadOnlyList<string> ObjectIds(string layer) =>
            Json.Parse(Text(Native.seedmap_map_object_ids(handle, LayerOfObjects(layer), out IntPtr json), json)).Texts;

        /// <summary>As map.png, with <paramref name="scale"/> pixels to a cell.</summary>
        public Picture Picture(int scale)
        {
            Native.seedmap_map_picture(handle, scale, out Pixels pixels).Check();
            return new Picture(pixels);
        }

        public void Dispose() => handle.Dispose();

        private byte[] LayerOfObjects(string layer)
        {
            if (description.Stages.TryGetValue(NotNull(layer), out Stage stage) && stage.Type != LayerType.Objects)
            {
                throw new SeedmapException(
                    $"the layer \"{layer}\" holds no objects; read its Cells, or add an objects stage that is made from it",
                    isBadInput: true);
            }
            return Utf8(layer);
        }
    }
}
