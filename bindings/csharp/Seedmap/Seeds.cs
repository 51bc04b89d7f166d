using System;
using static Seedmap.Interop;

namespace Seedmap
{
    /// <summary>Reads what a player types, as --seed, --code and --phrase do.</summary>
    public static class Seeds
    {
        public static uint FromNumber(string digits)
        {
            Native.seedmap_seed_from_number(Utf8(digits), out uint seed).Check();
            return seed;
        }

        public static uint FromCode(string code)
        {
            Native.seedmap_seed_from_code(Utf8(code), out uint seed).Check();
            return seed;
        }

        public static uint FromPhrase(string phrase)
        {
            Native.seedmap_seed_from_phrase(Utf8(phrase), out uint seed).Check();
            return seed;
        }

        /// <summary>The seven characters that <see cref="FromCode"/> reads, for a player to pass on.</summary>
        public static string Code(uint seed) => Text(Native.seedmap_code_from_seed(seed, out IntPtr code), code);

        /// <summary>What to say of a code that is past 32 bits and wraps round; empty for any other.</summary>
        public static string CodeNotice(string code) =>
            Text(Native.seedmap_code_notice(Utf8(code), out IntPtr notice), notice);
    }
}
