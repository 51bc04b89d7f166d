using System;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;

namespace Seedmap
{
    [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
    internal delegate int ReadFile(IntPtr context, IntPtr path, out IntPtr bytes, out nuint size);

    /// <summary>Unity's IL2CPP lets C call only static methods that have an attribute of this name.</summary>
    [AttributeUsage(AttributeTargets.Method)]
    internal sealed class MonoPInvokeCallbackAttribute : Attribute
    {
        public MonoPInvokeCallbackAttribute(Type callback) => Callback = callback;

        public Type Callback { get; }
    }

    /// <summary>Lets the library call <see cref="Options.Read"/> while a source is being opened.</summary>
    internal sealed class Reader : IDisposable
    {
        private static readonly ReadFile Callback = Call;

        private readonly Func<string, byte[]?> read;
        private GCHandle self;
        private GCHandle lastFile = GCHandle.Alloc(null, GCHandleType.Pinned);
        private ExceptionDispatchInfo? failure;

        public Reader(Func<string, byte[]?> read, OptionsHandle options)
        {
            this.read = read;
            self = GCHandle.Alloc(this);
            Native.seedmap_options_reader(options, Callback, GCHandle.ToIntPtr(self)).Check();
        }

        /// <summary>An exception cannot pass through the library, so the first one waits here.</summary>
        public void Rethrow() => failure?.Throw();

        public void Dispose()
        {
            self.Free();
            lastFile.Free();
        }

        [MonoPInvokeCallback(typeof(ReadFile))]
        private static int Call(IntPtr context, IntPtr path, out IntPtr bytes, out nuint size)
        {
            var reader = (Reader)GCHandle.FromIntPtr(context).Target;
            byte[]? file = reader.Attempt(Marshal.PtrToStringUTF8(path));
            reader.lastFile.Target = file;
            bytes = file == null ? IntPtr.Zero : reader.lastFile.AddrOfPinnedObject();
            size = (nuint)(file?.Length ?? 0);
            return file == null ? 0 : 1;
        }

        private byte[]? Attempt(string path)
        {
            try
            {
                return read(path);
            }
            catch (Exception error)
            {
                failure ??= ExceptionDispatchInfo.Capture(error);
                return null;
            }
        }
    }
}
