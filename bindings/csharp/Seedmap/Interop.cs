using System;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using System.Text;

namespace Seedmap
{
    internal enum Status { Ok = 0, BadInput = 2, Failure = 3 }

    [StructLayout(LayoutKind.Sequential)]
    internal struct Draws
    {
        public uint Seed;
        public uint Position;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal struct Pixels
    {
        public int Width;
        public int Height;
        public IntPtr Rgba;
    }

    /// <summary>Carries errors and text across the C interface.</summary>
    internal static class Interop
    {
        public static void Check(this Status status)
        {
            if (status != Status.Ok)
                throw new SeedmapException(LastError(), status == Status.BadInput);
        }

        /// <summary>It names the functions of C that set an option, where C# has properties.</summary>
        private static string LastError() =>
            Marshal.PtrToStringUTF8(Native.seedmap_error())
                .Replace(nameof(Native.seedmap_options_accept_changes), "Options.AcceptChanges")
                .Replace(nameof(Native.seedmap_options_params), "Options.Params");

        public static T NotNull<T>(T value, [CallerArgumentExpression("value")] string name = "") where T : class =>
            value ?? throw new ArgumentNullException(name);

        public static byte[] Utf8(string text, [CallerArgumentExpression("text")] string name = "")
        {
            if (NotNull(text, name).Contains('\0'))
                throw new SeedmapException("a text has a zero character, which would cut it short", isBadInput: true);
            return Encoding.UTF8.GetBytes(text + '\0');
        }

        /// <summary>Copies the text that a call has given, and frees it.</summary>
        public static string Text(Status status, IntPtr text)
        {
            status.Check();
            try
            {
                return Marshal.PtrToStringUTF8(text);
            }
            finally
            {
                Native.seedmap_text_free(text);
            }
        }
    }

    /// <summary>It is freed once, and never while another thread's call is using it.</summary>
    internal abstract class Handle : SafeHandle
    {
        protected Handle() : base(IntPtr.Zero, ownsHandle: true) { }

        public override bool IsInvalid => handle == IntPtr.Zero;

        protected abstract void Free();

        protected override bool ReleaseHandle()
        {
            Free();
            return true;
        }
    }

    internal sealed class OptionsHandle : Handle
    {
        protected override void Free() => Native.seedmap_options_free(handle);
    }

    internal sealed class SourceHandle : Handle
    {
        protected override void Free() => Native.seedmap_source_free(handle);
    }

    internal sealed class WorldHandle : Handle
    {
        protected override void Free() => Native.seedmap_world_free(handle);
    }

    internal sealed class MapHandle : Handle
    {
        protected override void Free() => Native.seedmap_map_free(handle);
    }
}
