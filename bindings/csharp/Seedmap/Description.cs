using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;

namespace Seedmap
{
    /// <summary>What a <see cref="Source"/> has.</summary>
    public sealed class Description
    {
        internal Description(Json json)
        {
            Name = json["name"].Text;
            Version = json["version"].Text;
            var (x, y) = json["origin"].Pair;
            var (width, height) = json["size"].Pair;
            Window = new Window(x, y, width, height);
            ChunkSide = json["chunk"].Int;
            CellSize = json["cell"].Pair;
            IsIsometric = json["isometric"].Flag;
            IsTimed = json["timed"].Flag;
            Json key = json["key"];
            RecordedKey = key.IsNull ? null : new Key((uint)key["seed"].Long, (uint)key["tick"].Long, key["floor"].Int);
            Layers = json["layers"].Texts;
            Stages = json["stages"].Items.Select(stage => new Stage(stage))
                .ToDictionary(stage => stage.Name, new NameComparer());
            Warnings = json["warnings"].Texts;
            Tiles = json["tiles"].Items.Select(tile => new TileInfo(tile)).ToDictionary(tile => tile.Id);
            GodotOrigins = json["origins"].Items
                .ToDictionary(origin => int.Parse(origin.Key, CultureInfo.InvariantCulture), origin => origin.Text);
        }

        public string Name { get; }
        public string Version { get; }

        /// <summary>The one that `seedmap generate` would show.</summary>
        public Window Window { get; }

        /// <summary>In cells.</summary>
        public int ChunkSide { get; }

        /// <summary>In pixels.</summary>
        public (int Width, int Height) CellSize { get; }

        public bool IsIsometric { get; }

        /// <summary>Whether the world changes with the tick.</summary>
        public bool IsTimed { get; }

        /// <summary>Only a manifest or a save has one.</summary>
        public Key? RecordedKey { get; }

        /// <summary>The stages that a map has, bottom first.</summary>
        public IReadOnlyList<string> Layers { get; }

        /// <summary>By name, in any letter case.</summary>
        public IReadOnlyDictionary<string, Stage> Stages { get; }

        /// <summary>All that the command line would say on opening the source.</summary>
        public IReadOnlyList<string> Warnings { get; }

        /// <summary>By id, as a layer's cells have it.</summary>
        public IReadOnlyDictionary<int, TileInfo> Tiles { get; }

        /// <summary>By id, where the tiles that came from a Godot TileSet lie in it; see seedmap.hpp.</summary>
        public IReadOnlyDictionary<int, string> GodotOrigins { get; }
    }

    /// <summary>What the numbers in a layer's cells are.</summary>
    public enum LayerType
    {
        /// <summary>From 0 to 65535.</summary>
        Field,

        /// <summary>An index into <see cref="Stage.Classes"/>, or -1 for none.</summary>
        Classes,

        /// <summary>A tile's id, or 0 for none.</summary>
        Tiles,

        /// <summary>The id of an object's tile, or 0 for none.</summary>
        Objects,
    }

    public sealed class Stage
    {
        internal Stage(Json json)
        {
            Name = json["name"].Text;
            Kind = json["kind"].Text;
            Type = Enum.Parse<LayerType>(json["type"].Text, ignoreCase: true);
            Classes = json["classes"].Texts;
            Offset = json["offset"].Pair;
            Tint = json["tint"].Text;
            IsHidden = json["hidden"].Flag;
        }

        public string Name { get; }
        public string Kind { get; }
        public LayerType Type { get; }
        public IReadOnlyList<string> Classes { get; }

        /// <summary>By which map.png moves the layer, in pixels.</summary>
        public (int X, int Y) Offset { get; }

        /// <summary>By which map.png multiplies the layer's colours, such as "#ffffff".</summary>
        public string Tint { get; }

        public bool IsHidden { get; }
    }

    public sealed class TileInfo
    {
        internal TileInfo(Json json)
        {
            Id = json["id"].Int;
            Tileset = json["tileset"].Text;
            Index = json["index"].Int;
            Name = json["name"].Text;
            Orientation = json["orientation"].Int;
            Tags = json["tags"].Texts;
            Terrains = json["terrains"].Texts;
        }

        public int Id { get; }
        public string Tileset { get; }

        /// <summary>Its place in the tileset, from 0.</summary>
        public int Index { get; }

        public string Name { get; }

        /// <summary>Quarter turns anticlockwise, plus 4 if it is then mirrored.</summary>
        public int Orientation { get; }

        public IReadOnlyList<string> Tags { get; }

        /// <summary>Those at its corners and edges, each once.</summary>
        public IReadOnlyList<string> Terrains { get; }

        public override string ToString() => $"{Tileset}/{Name}";
    }
}
