using System;
using System.Collections.Generic;
using System.Linq;

namespace Seedmap
{
    /// <summary>An object of a layer, a site, or an item of loot.</summary>
    public sealed class MapObject
    {
        private MapObject(Json json)
        {
            var members = json.Items.ToDictionary(member => member.Key);
            int Take(string key, int usual) => members.Remove(key, out Json member) ? member.Int : usual;

            members.Remove("type", out Json type);
            Type = type.Text;
            Place = new Window(Take("x", 0), Take("y", 0), Take("width", 1), Take("height", 1));
            Tile = Take("tile", 0);
            Properties = members.Values.ToDictionary(member => member.Key, member => member.Plain);
        }

        public string Type { get; }

        /// <summary>In the world's cells.</summary>
        public Window Place { get; }

        /// <summary>The id of its picture, or 0.</summary>
        public int Tile { get; }

        /// <summary>Each is a long, a double, a bool or a string, under its key in map.json.</summary>
        public IReadOnlyDictionary<string, object> Properties { get; }

        internal static MapObject[] List(Status status, IntPtr json) =>
            Json.Parse(Interop.Text(status, json)).Items.Select(item => new MapObject(item)).ToArray();
    }
}
