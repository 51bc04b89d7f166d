using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Text;
using System.Text.RegularExpressions;
using System.Threading;
using Seedmap.Sample;
using static Seedmap.Tests.Runner;

namespace Seedmap.Tests
{
    /// <summary>Holds the package to the command line.</summary>
    internal static class PackageTests
    {
        private const string OneRedCell = @"{""format"": 1, ""size"": [40, 30],
            ""catalog"": [{""name"": ""ink"", ""tiles"": {""red"": ""#ff0000""}}], ""stages"": [
            {""name"": ""paint"", ""kind"": ""stamp"", ""pins"": [{""at"": [1, 0], ""tile"": ""red""}]}]}";

        public static void EveryFunctionOfTheHeaderIsDeclared()
        {
            var header = Regex.Matches(File.ReadAllText("include/seedmap/seedmap.h"), @"SEEDMAP_API [^(]*?(\w+)\(");
            MethodInfo[] declared = typeof(World).Assembly.GetType("Seedmap.Native")
                .GetMethods(BindingFlags.NonPublic | BindingFlags.Static);
            SameItems(declared.Select(method => method.Name), header.Select(match => match.Groups[1].Value));
        }

        public static void SeedsAreReadAsOnTheCommandLine()
        {
            Same(Seeds.FromNumber("4294967295"), uint.MaxValue);
            Same(Seeds.Code(12345), "00009IX");
            Same(Seeds.FromCode("00009IX"), 12345u);
            Same((Seeds.CodeNotice("00009IX"), Seeds.CodeNotice("ZZZZZZZ").Length > 0), ("", true));
            SameItems(Draws(new Rng(Seeds.FromPhrase("Åsa🏜")), stream => stream.Next()), Printed("rng --phrase Åsa🏜"));
        }

        public static void StreamsDrawAsOnTheCommandLine()
        {
            static Rng Loot() => new Rng(7).Labelled("loot");
            static string[] Drawn(string option) => Printed("rng --seed 7 --label loot " + option);

            SameItems(Draws(new Rng(Loot().Seed, 5), stream => stream.Next()), Drawn("--skip 5"));
            SameItems(Draws(Loot(), stream => stream.Between(-3, 90)), Drawn("--int=-3..90"));
            SameItems(Draws(Loot(), stream => stream.Pick(50)), Drawn("--int 0..49"));
            SameItems(Draws(Loot(), stream => stream.Roll("3d6+1")), Drawn("--dice 3d6+1"));
            double[] weights = { 2, 1, 3 };
            SameItems(Draws(Loot(), stream => "abc"[stream.WeightedPick(weights)]), Drawn("--pick a=2,b=1,c=3"));
            SameItems(Draws(Loot(), stream => stream.Chance(0.5)), Drawn("").Select(draw => $"{Number(draw) < 1L << 31}"));
            var letters = "abcdefgh".ToList();
            Loot().Shuffle(letters);
            SameItems(letters.Select(letter => $"{letter}"), Drawn("--shuffle a,b,c,d,e,f,g,h")[0].Split(' ', ','));
            Loot().Shuffle(new List<int>());
        }

        public static void ChunksFromManyThreadsAreThoseOfTheCommandLine()
        {
            var options = new Options { Set = { "layers=ground", "chunk=16" }, CacheBytes = 1 << 16 };
            using var source = new Source("overworld", options);
            using var world = new World(source, new Key(12345));
            foreach (var (x, map) in Enumerable.Range(-3, 6).AsParallel().Select(x => (x, world.Chunk(x, -7))).ToList())
            {
                string[] rows = Printed(
                    $"chunk overworld --seed 12345 --at={x},-7 --set layers=ground --set chunk=16 --format csv -o -");
                Same(map.Window, new Window(16 * x, -112, 16, 16));
                SameItems(map.Cells("ground").Select(cell => (long)cell), rows.SelectMany(row => row.Split(',')).Select(Number));
                map.Dispose();
            }
        }

        public static void FilesInMemoryGiveTilesAndAPicture()
        {
            using var source = new Source("wüste.json", new Options { Files = { ["wüste.json"] = Encoding.UTF8.GetBytes(OneRedCell) } });
            Description about = source.Description;
            Same((about.Name, about.Window, about.RecordedKey), ("wüste", new Window(0, 0, 40, 30), (Key?)null));
            Same((about.Tiles[1].Tileset, about.Tiles[1].Name, source.ValueName("paint", 1)), ("ink", "red", "ink/red"));
            using var world = new World(source, new Key(1));
            using Map map = world.Window(new Window(0, 0, 2, 1));
            Picture picture = map.Picture(scale: 1);
            Same((picture.Width, picture.Height), (2, 1));
            SameItems(picture.Rgba.Skip(4), new byte[] { 255, 0, 0, 255 });
        }

        public static void AReaderStandsInForTheDisk()
        {
            const string World = "tests/format2/worlds/godot.json";
            static byte[]? Unpack(string path)
            {
                GC.Collect();
                return path.StartsWith("pak/", StringComparison.Ordinal) && File.Exists(path[4..]) ? File.ReadAllBytes(path[4..]) : null;
            }
            using var packed = new Source("pak/" + World, new Options { Read = Unpack });
            using var plain = new Source(World);
            SameItems(packed.Description.GodotOrigins.Values, plain.Description.GodotOrigins.Values.Select(place => "pak/" + place));
            Same(packed.Description.GodotOrigins.Count > 0, true);
            Refused(() => _ = new Source(World, new Options { Read = Unpack }), World);
            Refused(() => _ = new Source("e.json", new Options { Read = _ => Array.Empty<byte>() }), "JSON");
            Thrown<IOException>(() => _ = new Source(World, new Options { Read = _ => throw new IOException() }));
        }

        public static void ASpriteIsWhatThePictureShows()
        {
            using var source = new Source("overworld", new Options { Set = { "layers=ground" } });
            using var world = new World(source, new Key(1));
            using Map map = world.Window(new Window(5, 5, 1, 1));
            CellArt? art = source.Sprite("ground", map.Cells("ground")[0]);
            SameItems(art!.Picture.Rgba, map.Picture(source.Description.CellSize.Width).Rgba);
            Same((art.Offset, source.Sprite("ground", 0)), ((0, 0), (CellArt?)null));
        }

        public static void SitesAreThoseOfTheCommandLine()
        {
            using var source = new Source("continent");
            using var world = new World(source, new Key(12345));
            var towns = world.Locate("places", 500, -200, "town", limit: 3);
            SameItems(towns.Select(site => FormattableString.Invariant($"{site.Place.X} {site.Place.Y} {site.Type}")),
                Printed("locate continent places --seed 12345 --near=500,-200 --type town --limit 3"));
        }

        public static void ASaveHoldsAWholeRun()
        {
            const string Odd = " \"Åsa\" \\ \n\t\u0001 <&> 🏜 ";
            using var source = new Source("dungeon@1");
            using var world = new World(source, new Key(3)) { Floor = 2, Tick = 4_000_000_000, Game = "{\"hp\": 3}" };
            world.Edit("enemies", 1, 1, "rat");
            world.SetProperty("enemies", 1, 1, "rat", "owner's name", Odd);
            world.SetProperty("enemies", 1, 1, "", "blank", " ");
            world.SetProperty("enemies", 1, 1, "", "worth", -1L << 40);
            world.SetProperty("enemies", 1, 1, "", "speed", 1.5e-7);
            world.SetProperty("enemies", 1, 1, "", "tame", true);
            world.Edit("enemies", 2, 1, "rat");
            world.Take("enemies", 2, 1);
            Rng drops = world.Stream("drops");
            Same(world.RollLoot("treasure", "gear", drops, offer: 2).Count, 2);
            world.SetStream("drops", drops);
            string slot = Path.Combine(Scratch, "slot.json");
            File.WriteAllText(slot, world.Save(Scratch));
            Printed("verify slot.json");

            using var saved = new Source(slot);
            using var again = new World(saved);
            Same((again.Key, saved.Description.RecordedKey), (new Key(3, 4_000_000_000, 2), (Key?)world.Key));
            Same((again.Game, again.Stream("drops").Position), ("{\"hp\":3}", 1u));
            using Map map = again.Window(new Window(1, 1, 2, 1));
            var rat = map.Objects("enemies").Single().Properties;
            Same((rat["owner's name"], rat["blank"], rat["worth"]), ((object)Odd, (object)" ", (object)(-1L << 40)));
            Same((rat["speed"], rat["tame"]), ((object)1.5e-7, (object)true));
            Same(map.ObjectIds("enemies").Count, 1);
        }

        public static void AChangedParameterFileMustBeAccepted()
        {
            using var source = new Source("a.json", new Options { Files = { ["a.json"] = Encoding.UTF8.GetBytes(OneRedCell) } });
            using var world = new World(source, new Key(1));
            var options = new Options { Params = "b.json" };
            options.Files["slot.json"] = Encoding.UTF8.GetBytes(world.Save());
            options.Files["b.json"] = Encoding.UTF8.GetBytes(OneRedCell.Replace("[1, 0]", "[2, 0]"));
            Refused(() => _ = new Source("slot.json", options), "use Options.AcceptChanges to");
            options.AcceptChanges = true;
            new Source("slot.json", options).Dispose();
        }

        public static void BadInputIsAnExceptionThatSaysWhy()
        {
            Refused(() => _ = new Source("cavës"), "cavës");
            Refused(() => _ = new Source("caves\0.json"), "zero character");
            Refused(() => _ = new Source("e.json", new Options { Files = { ["e.json"] = Array.Empty<byte>() } }), "e.json");
            Refused(() => new Rng(1).Pick(-1), "");
            using var source = new Source("overworld");
            Refused(() => _ = new World(source), "seed");
            using var world = new World(source, new Key(1));
            Refused(() => world.Window(new Window(0, 0, -1, 5)), "");
            using Map map = world.Chunk(0, 0);
            Refused(() => map.Cells("gruond"), "did you mean");
            Refused(() => map.Objects("Ground"), "holds no objects");
            Refused(() => map.ObjectIds("ground"), "holds no objects");
            Refused(() => map.CopyCells("ground", new int[3]), "not 3");
        }

        public static void ANullArgumentIsNamed()
        {
            static void Named(Action action, string name) => Same(Thrown<ArgumentNullException>(action).ParamName, name);

            using var source = new Source("caves");
            using var world = new World(source, new Key(1));
            Named(() => _ = new Source(null!), "name");
            Named(() => _ = new Source("caves", new Options { Set = { null! } }), "Set");
            Named(() => _ = new Source("a.json", new Options { Files = { ["a.json"] = null! } }), "Files");
            Named(() => _ = new World(null!), "source");
            Named(() => world.Edit(null!, 0, 0, "none"), "layer");
            Named(() => world.SetProperty("a", 0, 0, "", "b", null!), "value");
            Named(() => world.SetStream("loot", null!), "stream");
            Named(() => world.RollLoot("a", "b", null!), "stream");
            Named(() => new Rng(1).Shuffle<int>(null!), "items");
        }

        public static void ValuesPrintAndStagesMatchInAnyCase()
        {
            using var source = new Source("a.json", new Options { Files = { ["a.json"] = Encoding.UTF8.GetBytes(OneRedCell) } });
            Same(source.Description.Stages["PAINT"].Name, "paint");
            Same(source.Description.Tiles[1].ToString(), "ink/red");
            Same(new Window(-1, 2, 3, 4).ToString(), "3x4 at -1,2");
            Same(new Key(7, 8, 9).ToString(), "seed 7, tick 8, floor 9");
        }

        public static void ASaveInThePlayersFolderOpensAfterTheGameHasMoved()
        {
            string Folder(string name) => Directory.CreateDirectory(Path.Combine(Scratch, name)).FullName;
            var (game, saves) = (Folder("game"), Folder("home/player/saves"));
            File.WriteAllText(game + "/own.json", OneRedCell);
            using var source = new Source(game + "/own.json");
            using var world = new World(source, new Key(1));
            string slot = saves + "/slot.json";
            File.WriteAllText(slot, world.Save(saves));
            new Source(slot).Dispose();

            Directory.Move(game, game + "2");
            Refused(() => _ = new Source(slot), "use Options.Params to");
            new Source(slot, new Options { Params = game + "2/own.json" }).Dispose();

            var archive = new Options { Params = "own.json", Read = path => path == "own.json" ? Encoding.UTF8.GetBytes(OneRedCell) : null };
            Refused(() => _ = new Source(slot, archive), "neither a file nor a preset");
            archive.Files[slot] = File.ReadAllBytes(slot);
            new Source(slot, archive).Dispose();
        }

        public static void AMapOutlivesItsWorldAndWhatIsDisposedThrows()
        {
            var source = new Source("overworld");
            var world = new World(source, new Key(1));
            source.Dispose();
            using Map map = world.Chunk(0, 0);
            int[] before = map.Cells("ground");
            world.Dispose();
            world.Dispose();
            SameItems(map.Cells("ground"), before);
            Thrown<ObjectDisposedException>(() => world.Chunk(0, 0));
        }

        public static void TheSamplesStreamerKeepsTheChunksAroundAWalker()
        {
            using var source = new Source("overworld");
            using var world = new World(source, new Key(1));
            using var streamer = new ChunkStreamer(world, source.Description.ChunkSide, radius: 1);
            var shown = new List<(int X, int Y)>();
            streamer.Arrived += map => shown.Add((map.Window.X, map.Window.Y));
            streamer.Left += window => Same(shown.Remove((window.X, window.Y)), true);

            while (streamer.Follow(-1, 0)) Thread.Sleep(1);
            Same((shown.Count, shown[0], shown.Min(), shown.Max()), (9, (-32, 0), (-64, -32), (0, 32)));
            while (streamer.Follow(32, 0)) Thread.Sleep(1);
            Same((shown.Count, shown.Min(), shown.Max()), (12, (-32, -32), (64, 32)));
        }

        public static void TheSamplesStreamerShowsEditsAfterARefresh()
        {
            using var source = new Source("a.json", new Options { Files = { ["a.json"] = Encoding.UTF8.GetBytes(OneRedCell) } });
            using var world = new World(source, new Key(1));
            using var streamer = new ChunkStreamer(world, source.Description.ChunkSide, radius: 1);
            var corners = new Dictionary<(int, int), int>();
            streamer.Arrived += map => corners[(map.Window.X, map.Window.Y)] = map.Cells("paint")[0];
            while (streamer.Follow(0, 0)) Thread.Sleep(1);
            Same(corners[(0, 0)], 0);

            world.Edit("paint", 0, 0, "red");
            streamer.Refresh();
            while (streamer.Follow(0, 0)) Thread.Sleep(1);
            Same(corners[(0, 0)], 1);

            corners.Clear();
            int arrivals = 0;
            streamer.Arrived += _ => ++arrivals;
            for (; arrivals < 9; Thread.Sleep(1))
            {
                streamer.Refresh();
                streamer.Follow(0, 0);
            }
            Same(corners.Count, 9);
        }

        public static void TheSamplesStreamerReportsAFailingChunkOnce()
        {
            using var source = new Source("caves");
            var world = new World(source, new Key(1));
            world.Dispose();
            using var streamer = new ChunkStreamer(world, source.Description.ChunkSide, radius: 0);
            void Settle()
            {
                while (streamer.Follow(0, 0)) Thread.Sleep(1);
            }
            Thrown<ObjectDisposedException>(Settle);
            Same(streamer.Follow(0, 0), false);
            streamer.Refresh();
            Thrown<ObjectDisposedException>(Settle);
        }

        private static long Number(string digits) => long.Parse(digits, CultureInfo.InvariantCulture);

        private static IEnumerable<string> Draws<T>(Rng stream, Func<Rng, T> draw) =>
            Enumerable.Range(0, 10).Select(_ => FormattableString.Invariant($"{draw(stream)}"));

        private static void Refused(Action action, string part)
        {
            SeedmapException error = Thrown<SeedmapException>(action);
            Same((error.IsBadInput, error.Message.Contains(part) ? part : error.Message), (true, part));
        }
    }
}
