using System;
using System.Runtime.InteropServices;

namespace Seedmap
{
    /// <summary>The functions of seedmap.h, in its order. Text is UTF-8 with a zero at its end.</summary>
    internal static class Native
    {
        // With its prefix, or Windows would take Seedmap.dll for it.
        private const string Library = "libseedmap";

        [DllImport(Library)]
        internal static extern IntPtr seedmap_error();
        [DllImport(Library)]
        internal static extern void seedmap_text_free(IntPtr text);
        [DllImport(Library)]
        internal static extern Status seedmap_seed_from_number(byte[] digits, out uint seed);
        [DllImport(Library)]
        internal static extern Status seedmap_seed_from_code(byte[] code, out uint seed);
        [DllImport(Library)]
        internal static extern Status seedmap_seed_from_phrase(byte[] phrase, out uint seed);
        [DllImport(Library)]
        internal static extern Status seedmap_code_from_seed(uint seed, out IntPtr code);
        [DllImport(Library)]
        internal static extern Status seedmap_code_notice(byte[] code, out IntPtr notice);
        [DllImport(Library)]
        internal static extern Status seedmap_options_new(out OptionsHandle options);
        [DllImport(Library)]
        internal static extern void seedmap_options_free(IntPtr options);
        [DllImport(Library)]
        internal static extern Status seedmap_options_file(
            OptionsHandle options, byte[] path, in byte bytes, nuint size);
        [DllImport(Library)]
        internal static extern Status seedmap_options_set(OptionsHandle options, byte[] assignment);
        [DllImport(Library)]
        internal static extern Status seedmap_options_accept_changes(OptionsHandle options);
        [DllImport(Library)]
        internal static extern Status seedmap_options_cache_bytes(OptionsHandle options, nuint bytes);
        [DllImport(Library)]
        internal static extern Status seedmap_options_params(OptionsHandle options, byte[] path);
        [DllImport(Library)]
        internal static extern Status seedmap_options_reader(OptionsHandle options, ReadFile read, IntPtr context);
        [DllImport(Library)]
        internal static extern Status seedmap_source_open(byte[] name, OptionsHandle options, out SourceHandle source);
        [DllImport(Library)]
        internal static extern void seedmap_source_free(IntPtr source);
        [DllImport(Library)]
        internal static extern Status seedmap_source_describe(SourceHandle source, out IntPtr json);
        [DllImport(Library)]
        internal static extern Status seedmap_source_value_name(
            SourceHandle source, byte[] layer, int value, out IntPtr name);
        [DllImport(Library)]
        internal static extern Status seedmap_world_open(SourceHandle source, Key[]? key, out WorldHandle world);
        [DllImport(Library)]
        internal static extern void seedmap_world_free(IntPtr world);
        [DllImport(Library)]
        internal static extern Status seedmap_world_key(WorldHandle world, out Key key);
        [DllImport(Library)]
        internal static extern Status seedmap_world_set_tick(WorldHandle world, uint tick);
        [DllImport(Library)]
        internal static extern Status seedmap_world_set_floor(WorldHandle world, int floor);
        [DllImport(Library)]
        internal static extern Status seedmap_world_window(
            WorldHandle world, int x, int y, int width, int height, out MapHandle map);
        [DllImport(Library)]
        internal static extern Status seedmap_world_chunk(WorldHandle world, int x, int y, out MapHandle map);
        [DllImport(Library)]
        internal static extern Status seedmap_world_locate(
            WorldHandle world, byte[] layer, int x, int y, byte[] type, int limit, out IntPtr json);
        [DllImport(Library)]
        internal static extern Status seedmap_world_edit(WorldHandle world, byte[] layer, int x, int y, byte[] value);
        [DllImport(Library)]
        internal static extern Status seedmap_world_take(WorldHandle world, byte[] layer, int x, int y, byte[] which);
        [DllImport(Library)]
        internal static extern Status seedmap_world_set_property(
            WorldHandle world, byte[] layer, int x, int y, byte[] which, byte[] key, byte[] json);
        [DllImport(Library)]
        internal static extern Status seedmap_world_game(WorldHandle world, out IntPtr json);
        [DllImport(Library)]
        internal static extern Status seedmap_world_set_game(WorldHandle world, byte[] json);
        [DllImport(Library)]
        internal static extern Status seedmap_world_save(WorldHandle world, byte[] folder, out IntPtr text);
        [DllImport(Library)]
        internal static extern void seedmap_map_free(IntPtr map);
        [DllImport(Library)]
        internal static extern Status seedmap_map_window(MapHandle map, out Window window);
        [DllImport(Library)]
        internal static extern Status seedmap_map_cells(MapHandle map, byte[] layer, ref int cells, nuint count);
        [DllImport(Library)]
        internal static extern Status seedmap_map_objects(MapHandle map, byte[] layer, out IntPtr json);
        [DllImport(Library)]
        internal static extern Status seedmap_map_object_ids(MapHandle map, byte[] layer, out IntPtr json);
        [DllImport(Library)]
        internal static extern Status seedmap_map_picture(MapHandle map, int scale, out Pixels picture);
        [DllImport(Library)]
        internal static extern Status seedmap_source_sprite(
            SourceHandle source, byte[] layer, int value, out Pixels picture, out int x, out int y);
        [DllImport(Library)]
        internal static extern void seedmap_picture_free(ref Pixels picture);
        [DllImport(Library)]
        internal static extern Status seedmap_stream_labelled(in Draws stream, byte[] label, out Draws labelled);
        [DllImport(Library)]
        internal static extern Status seedmap_stream_next(ref Draws stream, out uint draw);
        [DllImport(Library)]
        internal static extern Status seedmap_stream_integer(ref Draws stream, int low, int high, out int number);
        [DllImport(Library)]
        internal static extern Status seedmap_stream_chance(ref Draws stream, double probability, out int happens);
        [DllImport(Library)]
        internal static extern Status seedmap_stream_pick(ref Draws stream, uint count, out uint index);
        [DllImport(Library)]
        internal static extern Status seedmap_stream_weighted_pick(
            ref Draws stream, in double weights, nuint count, out uint index);
        [DllImport(Library)]
        internal static extern Status seedmap_stream_roll(ref Draws stream, byte[] dice, out int sum);
        [DllImport(Library)]
        internal static extern Status seedmap_stream_shuffle(ref Draws stream, ref int items, nuint count);
        [DllImport(Library)]
        internal static extern Status seedmap_world_stream(WorldHandle world, byte[] label, out Draws stream);
        [DllImport(Library)]
        internal static extern Status seedmap_world_set_stream(WorldHandle world, byte[] label, in Draws stream);
        [DllImport(Library)]
        internal static extern Status seedmap_world_roll_loot(
            WorldHandle world, byte[] stage, byte[] table, ref Draws stream, int offer, out IntPtr json);
    }
}
