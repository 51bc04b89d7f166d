using System;

namespace Seedmap
{
    /// <summary>The message says where, what, and what to do.</summary>
    public sealed class SeedmapException : Exception
    {
        internal SeedmapException(string message, bool isBadInput) : base(message) => IsBadInput = isBadInput;

        /// <summary>False if the system failed, such as for lack of memory.</summary>
        public bool IsBadInput { get; }
    }
}
