using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Runtime.InteropServices;
using System.Text;
using static System.FormattableString;
using static Seedmap.Tests.Runner;

namespace Seedmap.Tests
{
    /// <summary>Works the golden digests out anew from what the package gives, with the system's xxHash.</summary>
    internal static class GoldenTests
    {
        // As in tests/platforms/digests.cpp.
        private static readonly (Key, Window)[] Views =
        {
            (new Key(12345, 40), new Window(-40, -30, 150, 100)),
            (new Key(12345, 40), new Window(1_000_000_000, -1_000_000_000, 70, 70)),
            (new Key(4_000_000_000, 4_000_000_000, 9), new Window(0, 0, 80, 50)),
        };

        public static void Format1GivesItsGoldenDigests() => Compare("tests/format1");

        public static void Format2GivesItsGoldenDigests() => Compare("tests/format2");

        private static void Compare(string folder)
        {
            string[] golden = File.ReadAllLines(folder + "/golden.txt");
            var presets = golden.Select(line => line.Split(' ')[0]).Where(name => name.Contains('@')).Distinct();
            string[] found = Directory.GetFiles(folder + "/worlds").Concat(presets).SelectMany(Digests).ToArray();
            SameItems(found.Except(golden), golden.Except(found));
            Same(found.Length, golden.Length);
            Console.WriteLine($"{found.Length} digests in {folder}");
        }

        private static IEnumerable<string> Digests(string name)
        {
            using var source = new Source(name);
            string shown = name.Contains('@') ? name : source.Description.Name;
            foreach (var (key, window) in Views)
            {
                using var world = new World(source, key);
                using Map map = world.Window(window);
                foreach (string layer in source.Description.Layers)
                {
                    byte[] bytes = BytesOf(map, source.Description.Stages[layer]);
                    yield return Invariant($"{shown} {layer} {window.X},{window.Y} {Hash(bytes, (nuint)bytes.Length):x16}");
                }
            }
        }

        private static byte[] BytesOf(Map map, Stage stage)
        {
            if (stage.Type == LayerType.Objects)
                return Encoding.UTF8.GetBytes(string.Concat(map.Objects(stage.Name).Select(LineOf)));
            int first = stage.Type == LayerType.Classes ? 1 : 0;
            return map.Cells(stage.Name).SelectMany(cell => BitConverter.GetBytes((ushort)(cell + first))).ToArray();
        }

        private static string LineOf(MapObject item)
        {
            Window place = item.Place;
            var members = new List<(string, object)> { ("type", item.Type), ("x", place.X), ("y", place.Y) };
            if ((place.Width, place.Height) != (1, 1))
                members.AddRange(new (string, object)[] { ("width", place.Width), ("height", place.Height) });
            if (item.Tile != 0) members.Add(("tile", item.Tile));
            members.AddRange(item.Properties.Select(property => (property.Key, property.Value)));
            return "{" + string.Join(", ", members.Select(member => $"{JsonOf(member.Item1)}: {JsonOf(member.Item2)}")) + "}\n";
        }

        private static string JsonOf(object value) => value switch
        {
            string text => '"' + text.Replace("\\", "\\\\").Replace("\"", "\\\"") + '"',
            bool flag => flag ? "true" : "false",
            double number => Invariant($"{number:0.0###}"),
            _ => Invariant($"{value}"),
        };

        [DllImport("libxxhash.so.0", EntryPoint = "XXH3_64bits")]
        private static extern ulong Hash(byte[] bytes, nuint size);
    }
}
