using System;
using System.Runtime.InteropServices;

namespace Seedmap
{
    /// <summary>A rectangle of a world's cells. Y grows downward.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Window
    {
        public Window(int x, int y, int width, int height) => (X, Y, Width, Height) = (x, y, width, height);

        public int X { get; }
        public int Y { get; }
        public int Width { get; }
        public int Height { get; }

        public override string ToString() => FormattableString.Invariant($"{Width}x{Height} at {X},{Y}");
    }
}
