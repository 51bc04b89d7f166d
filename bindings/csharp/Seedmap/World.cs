using System;
using System.Collections.Generic;
using System.Globalization;
using static Seedmap.Interop;

namespace Seedmap
{
    /// <summary>
    /// One run: a source, a key, the player's edits on every floor, and what the game keeps with them.
    /// Any thread may call it.
    /// </summary>
    public sealed class World : IDisposable
    {
        private readonly WorldHandle handle;
        private readonly Description description;

        /// <summary>Without a key it has the one that a manifest or a save recorded.</summary>
        public World(Source source, Key? key = null)
        {
            description = NotNull(source).Description;
            Native.seedmap_world_open(source.Handle, key is Key given ? new[] { given } : null, out handle).Check();
        }

        public Key Key
        {
            get
            {
                Native.seedmap_world_key(handle, out Key key).Check();
                return key;
            }
        }

        public uint Tick
        {
            get => Key.Tick;
            set => Native.seedmap_world_set_tick(handle, value).Check();
        }

        /// <summary>Each floor keeps its own edits.</summary>
        public int Floor
        {
            get => Key.Floor;
            set => Native.seedmap_world_set_floor(handle, value).Check();
        }

        /// <summary>The game's own JSON, which a save holds; "null" until it is set.</summary>
        public string Game
        {
            get => Text(Native.seedmap_world_game(handle, out IntPtr json), json);
            set => Native.seedmap_world_set_game(handle, Utf8(value)).Check();
        }

        public Map Window(Window cells) =>
            new Map(
                Native.seedmap_world_window(handle, cells.X, cells.Y, cells.Width, cells.Height, out var map), map, description);

        public Map Chunk(int x, int y) =>
            new Map(Native.seedmap_world_chunk(handle, x, y, out var map), map, description);

        /// <summary>The sites of a layer that are nearest to a cell, nearest first. An empty type takes any.</summary>
        public IReadOnlyList<MapObject> Locate(string layer, int x, int y, string type = "", int limit = 1) =>
            MapObject.List(Native.seedmap_world_locate(handle, Utf8(layer), x, y, Utf8(type), limit, out var json), json);

        /// <summary>The value is a tile, terrain, class, level or object, or "none". Later maps show it.</summary>
        public void Edit(string layer, int x, int y, string value) =>
            Native.seedmap_world_edit(handle, Utf8(layer), x, y, Utf8(value)).Check();

        /// <summary>Removes a cell's objects for good: those with an id, a name or a type, or else all.</summary>
        public void Take(string layer, int x, int y, string which = "") =>
            Native.seedmap_world_take(handle, Utf8(layer), x, y, Utf8(which)).Check();

        public void SetProperty(string layer, int x, int y, string which, string key, long value) =>
            SetJson(layer, x, y, which, key, value.ToString(CultureInfo.InvariantCulture));

        public void SetProperty(string layer, int x, int y, string which, string key, double value) =>
            SetJson(layer, x, y, which, key, value.ToString("R", CultureInfo.InvariantCulture));

        public void SetProperty(string layer, int x, int y, string which, string key, bool value) =>
            SetJson(layer, x, y, which, key, value ? "true" : "false");

        public void SetProperty(string layer, int x, int y, string which, string key, string value) =>
            SetJson(layer, x, y, which, key, Json.Quoted(NotNull(value)));

        /// <summary>Picks different items from a table of a loot stage, as it is on this floor, with one draw.</summary>
        public IReadOnlyList<MapObject> RollLoot(string stage, string table, Rng stream, int offer = 1) =>
            MapObject.List(
                Native.seedmap_world_roll_loot(
                    handle, Utf8(stage), Utf8(table), ref NotNull(stream).Draws, offer, out var json),
                json);

        /// <summary>A copy of the seed's stream with this label, as <see cref="SetStream"/> left it.</summary>
        public Rng Stream(string label)
        {
            Native.seedmap_world_stream(handle, Utf8(label), out Draws draws).Check();
            return new Rng(draws.Seed, draws.Position);
        }

        /// <summary>The next save holds its position.</summary>
        public void SetStream(string label, Rng stream) =>
            Native.seedmap_world_set_stream(handle, Utf8(label), NotNull(stream).Draws).Check();

        /// <summary>The text of a save file that is to lie in the folder.</summary>
        public string Save(string folder = ".") =>
            Text(Native.seedmap_world_save(handle, Utf8(folder), out IntPtr text), text);

        public void Dispose() => handle.Dispose();

        private void SetJson(string layer, int x, int y, string which, string key, string json) =>
            Native.seedmap_world_set_property(handle, Utf8(layer), x, y, Utf8(which), Utf8(key), Utf8(json)).Check();
    }
}
