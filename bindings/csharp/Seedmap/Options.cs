using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using static Seedmap.Interop;

namespace Seedmap
{
    /// <summary>How to open a <see cref="Source"/>.</summary>
    public sealed class Options
    {
        /// <summary>Bytes by path. They stand in for the files on disk.</summary>
        public IDictionary<string, byte[]> Files { get; } = new Dictionary<string, byte[]>();

        /// <summary>
        /// Stands in for the disk, as in a game's archive. It gives the bytes of a file that <see cref="Files"/>
        /// lacks, or null if there is none, and is called only while the source is being opened.
        /// </summary>
        public Func<string, byte[]?>? Read { get; set; }

        /// <summary>As --set, such as "layers=ground,height".</summary>
        public IList<string> Set { get; } = new List<string>();

        /// <summary>As --accept-changes.</summary>
        public bool AcceptChanges { get; set; }

        /// <summary>For the work that neighbouring chunks share. Null is 32 MiB.</summary>
        public ulong? CacheBytes { get; set; }

        /// <summary>As --params: where the parameter file of a manifest or a save lies now.</summary>
        public string? Params { get; set; }

        internal void CopyTo(OptionsHandle options)
        {
            foreach (var (path, bytes) in Files)
            {
                ref byte first = ref MemoryMarshal.GetReference(NotNull(bytes, nameof(Files)).AsSpan());
                Native.seedmap_options_file(options, Utf8(path), first, (nuint)bytes.Length).Check();
            }
            foreach (string assignment in Set)
                Native.seedmap_options_set(options, Utf8(assignment, nameof(Set))).Check();
            if (AcceptChanges) Native.seedmap_options_accept_changes(options).Check();
            if (CacheBytes is ulong size) Native.seedmap_options_cache_bytes(options, checked((nuint)size)).Check();
            if (Params != null) Native.seedmap_options_params(options, Utf8(Params)).Check();
        }
    }
}
