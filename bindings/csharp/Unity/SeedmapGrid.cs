#nullable enable
using System;
using System.Collections.Generic;
using System.IO;
using UnityEngine;
using UnityEngine.Tilemaps;

namespace Seedmap.Sample
{
    /// <summary>Put it on a Grid. It adds a Tilemap for each layer, and fills those around the camera.</summary>
    [RequireComponent(typeof(Grid))]
    public sealed class SeedmapGrid : MonoBehaviour
    {
        [Tooltip("A preset, or a .json file under StreamingAssets")]
        public string parameters = "overworld";

        public uint seed = 12345;

        [Tooltip("From 1, or 0 for none. It may change during play.")]
        [Min(0)]
        public int floor;

        [Tooltip("It may change during play.")]
        public uint tick;

        [Tooltip("In chunks")]
        public int radius = 2;

        private readonly Dictionary<string, Tilemap> tilemaps = new();
        private readonly Dictionary<(string Layer, int Value), Tile?> tiles = new();
        private Source source = null!;
        private ChunkStreamer? streamer;
        private (int Floor, uint Tick) applied;

        /// <summary>Null until Start has run. Call <see cref="Refresh"/> after you edit it.</summary>
        public World? World { get; private set; }

        /// <summary>Makes the loaded chunks again, one in a frame.</summary>
        public void Refresh() => streamer?.Refresh();

        private void Start()
        {
            if (Camera.main == null) Debug.LogWarning("Nothing is shown until a camera has the tag MainCamera.", this);
            bool isFile = Path.HasExtension(parameters);
            source = new Source(isFile ? Path.Combine(Application.streamingAssetsPath, parameters) : parameters);
            foreach (string warning in source.Description.Warnings) Debug.LogWarning(warning, this);
            foreach (string layer in source.Description.Layers) AddTilemap(source.Description.Stages[layer]);
            World = new World(source, new Key(seed, tick, floor));
            applied = (floor, tick);
            streamer = new ChunkStreamer(World, source.Description.ChunkSide, radius);
            streamer.Arrived += Show;
            streamer.Left += Clear;
        }

        private void Update()
        {
            if (World == null || Camera.main == null) return;
            if (applied != (floor, tick))
            {
                if (applied.Floor != floor || source.Description.IsTimed) Refresh();
                (World.Floor, World.Tick) = applied = (floor, tick);
            }
            Vector3Int cell = GetComponent<Grid>().WorldToCell(Camera.main.transform.position);
            // Unity's y grows upward, and seedmap's downward.
            streamer?.Follow(cell.x, -1 - cell.y);
        }

        private static BoundsInt BoundsOf(Window window) =>
            new(window.X, -window.Y - window.Height, 0, window.Width, window.Height, 1);

        private void OnDestroy()
        {
            streamer?.Dispose();
            World?.Dispose();
            source?.Dispose();
            foreach (Tilemap tilemap in tilemaps.Values)
                if (tilemap != null) Destroy(tilemap.gameObject);
            foreach (Tile? tile in tiles.Values)
            {
                if (tile == null) continue;
                Destroy(tile.sprite.texture);
                Destroy(tile.sprite);
                Destroy(tile);
            }
        }

        private void AddTilemap(Stage layer)
        {
            var child = new GameObject(layer.Name);
            child.transform.SetParent(transform, worldPositionStays: false);
            child.transform.localPosition = new Vector3(layer.Offset.X, -layer.Offset.Y) / source.Description.CellSize.Width;
            Tilemap tilemap = tilemaps[layer.Name] = child.AddComponent<Tilemap>();
            if (ColorUtility.TryParseHtmlString(layer.Tint, out Color tint)) tilemap.color = tint;
            var drawer = child.AddComponent<TilemapRenderer>();
            drawer.sortingOrder = tilemaps.Count;
            drawer.sortOrder = TilemapRenderer.SortOrder.TopLeft;
            drawer.enabled = !layer.IsHidden;
        }

        private void Show(Map map)
        {
            var (width, height) = (map.Window.Width, map.Window.Height);
            foreach (var (layer, tilemap) in tilemaps)
            {
                int[] cells = map.Cells(layer);
                var block = new TileBase?[cells.Length];
                for (int at = 0; at < cells.Length; ++at)
                    block[(height - 1 - at / width) * width + at % width] = TileOf(layer, cells[at]);
                tilemap.SetTilesBlock(BoundsOf(map.Window), block);
            }
        }

        private void Clear(Window window)
        {
            var empty = new TileBase[window.Width * window.Height];
            foreach (Tilemap tilemap in tilemaps.Values) tilemap.SetTilesBlock(BoundsOf(window), empty);
        }

        private Tile? TileOf(string layer, int value)
        {
            if (tiles.TryGetValue((layer, value), out Tile? known)) return known;
            if (source.Sprite(layer, value) is not CellArt art) return tiles[(layer, value)] = null;

            var (width, height) = (art.Picture.Width, art.Picture.Height);
            var cell = source.Description.CellSize;
            // A tilemap puts the pivot in the middle of the cell.
            var pivot = new Vector2(
                (cell.Width / 2f - art.Offset.X) / width, 1 - (cell.Height / 2f - art.Offset.Y) / height);
            Tile tile = ScriptableObject.CreateInstance<Tile>();
            tile.sprite = Sprite.Create(TextureOf(art.Picture), new Rect(0, 0, width, height), pivot, cell.Width);
            return tiles[(layer, value)] = tile;
        }

        private static Texture2D TextureOf(Picture picture)
        {
            int row = 4 * picture.Width;
            byte[] bottomFirst = new byte[picture.Rgba.Length];
            for (int y = 0; y < picture.Height; ++y)
                Array.Copy(picture.Rgba, y * row, bottomFirst, (picture.Height - 1 - y) * row, row);
            var texture = new Texture2D(picture.Width, picture.Height, TextureFormat.RGBA32, mipChain: false)
            {
                filterMode = FilterMode.Point,
                wrapMode = TextureWrapMode.Clamp,
            };
            texture.LoadRawTextureData(bottomFirst);
            texture.Apply();
            return texture;
        }
    }
}
