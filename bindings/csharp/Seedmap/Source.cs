using System;
using static Seedmap.Interop;

namespace Seedmap
{
    /// <summary>A loaded parameter file with its art. Open it once; its worlds may outlive it.</summary>
    public sealed class Source : IDisposable
    {
        private readonly SourceHandle handle;

        /// <summary>Opens a parameter file, a preset, a manifest or a save.</summary>
        public Source(string name, Options? options = null)
        {
            Native.seedmap_options_new(out OptionsHandle chosen).Check();
            using (chosen)
            {
                options?.CopyTo(chosen);
                using Reader? reader = options?.Read == null ? null : new Reader(options.Read, chosen);
                Status status = Native.seedmap_source_open(Utf8(name), chosen, out handle);
                reader?.Rethrow();
                status.Check();
            }
            Description = new Description(Json.Parse(Text(Native.seedmap_source_describe(handle, out IntPtr json), json)));
        }

        public Description Description { get; }

        internal SourceHandle Handle => handle;

        /// <summary>What <see cref="World.Edit"/> calls a value of the layer's cells, such as "props/oak".</summary>
        public string ValueName(string layer, int value) =>
            Text(Native.seedmap_source_value_name(handle, Utf8(layer), value, out IntPtr name), name);

        /// <summary>How map.png draws a value of the layer's cells; null if it shows nothing.</summary>
        public CellArt? Sprite(string layer, int value)
        {
            Native.seedmap_source_sprite(handle, Utf8(layer), value, out Pixels pixels, out int x, out int y).Check();
            return pixels.Rgba == IntPtr.Zero ? null : new CellArt(new Picture(pixels), x, y);
        }

        public void Dispose() => handle.Dispose();
    }
}
