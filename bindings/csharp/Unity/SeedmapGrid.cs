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

        [Tooltip("In chunks")]
        public int radius = 2;

        private readonly Dictionary<string, Tilemap> tilemaps = new();
        private readonly Dictionary<(string Layer, int Value), Tile?> tiles = new();
        private Source source = null!;
        private World? world;
        private ChunkStreamer? streamer;

        private void Start()
        {
            bool isFile = Path.HasExtension(parameters);
            source = new Source(isFile ? Path.Combine(Application.streamingAssetsPath, parameters) : parameters);
            foreach (string warning in source.Description.Warnings) Debug.LogWarning(warning, this);
            foreach (string layer in source.Description.Layers) AddTilemap(source.Description.Stages[layer]);
            world = new World(source, new Key(seed));
            streamer = new ChunkStreamer(world, source.Description.ChunkSide, radius);
            streamer.Arrived += Show;
            streamer.Left += Clear;
        }

        // Unity's y grows upward, and seedmap's downward.
        private void Update()
        {
            Vector3Int cell = GetComponent<Grid>().WorldToCell(Camera.main.transform.position);
            streamer?.Follow(cell.x, -1 - cell.y);
        }

        private static BoundsInt BoundsOf(Window window) =>
            new(window.X, -window.Y - window.Height, 0, window.Width, window.Height, 1);

        private void OnDestroy()
        {
            world?.Dispose();
            source?.Dispose();
        }

        private void AddTilemap(Stage layer)
        {
            var child = new GameObject(layer.Name);
            child.transform.SetParent(transform, worldPositionStays: false);
            tilemaps[layer.Name] = child.AddComponent<Tilemap>();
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
