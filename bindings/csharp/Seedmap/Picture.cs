using System.Runtime.InteropServices;

namespace Seedmap
{
    public sealed class Picture
    {
        /// <summary>Copies the pixels, and frees them.</summary>
        internal Picture(Pixels pixels)
        {
            try
            {
                (Width, Height) = (pixels.Width, pixels.Height);
                Rgba = new byte[checked(Width * Height * 4)];
                Marshal.Copy(pixels.Rgba, Rgba, 0, Rgba.Length);
            }
            finally
            {
                Native.seedmap_picture_free(ref pixels);
            }
        }

        public int Width { get; }
        public int Height { get; }

        /// <summary>Four bytes to a pixel, top row first, not premultiplied.</summary>
        public byte[] Rgba { get; }
    }

    /// <summary>What one cell shows, for a game that draws the cells itself.</summary>
    public sealed class CellArt
    {
        internal CellArt(Picture picture, int x, int y) => (Picture, Offset) = (picture, (x, y));

        public Picture Picture { get; }

        /// <summary>From the top left corner of the cell to that of the picture, in pixels.</summary>
        public (int X, int Y) Offset { get; }
    }
}
