using System.Collections.Generic;
using System.Linq;

namespace Seedmap
{
    /// <summary>Matches names as the library does: the case of A to Z does not matter, and that of other letters does.</summary>
    internal sealed class NameComparer : IEqualityComparer<string>
    {
        public bool Equals(string x, string y) => Folded(x) == Folded(y);

        public int GetHashCode(string obj) => Folded(obj).GetHashCode();

        private static string Folded(string name) =>
            string.Concat(name.Select(letter => letter is >= 'A' and <= 'Z' ? char.ToLowerInvariant(letter) : letter));
    }
}
