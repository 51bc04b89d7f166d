/* seedmap for C, and for any language that can call it. It mirrors seedmap.hpp, which says more.
 *
 * A function that returns a status writes its results only if that is SEEDMAP_OK. No pointer may
 * be null unless its comment says so, but an empty array may be, and so may what is freed.
 * Handles may be freed in any order. */
#pragma once

/* NOLINTBEGIN(modernize-use-using, readability-identifier-naming) */
#include <stddef.h>
#include <stdint.h>

#include "seedmap/export.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef int32_t seedmap_status;
enum { SEEDMAP_OK = 0, SEEDMAP_BAD_INPUT = 2, SEEDMAP_FAILURE = 3 };

/* Why this thread's last failed call failed. Valid until the next one does. */
SEEDMAP_API const char* seedmap_error(void);

/* Frees text that a function has given as `char**`. */
SEEDMAP_API void seedmap_text_free(char* text);

SEEDMAP_API seedmap_status seedmap_seed_from_number(const char* digits, uint32_t* seed);
SEEDMAP_API seedmap_status seedmap_seed_from_code(const char* code, uint32_t* seed);
SEEDMAP_API seedmap_status seedmap_seed_from_phrase(const char* phrase, uint32_t* seed);
SEEDMAP_API seedmap_status seedmap_code_from_seed(uint32_t seed, char** code);
SEEDMAP_API seedmap_status seedmap_code_notice(const char* code, char** notice);

/* Options for opening a source. Bytes and text are copied. */
typedef struct seedmap_options seedmap_options;

SEEDMAP_API seedmap_status seedmap_options_new(seedmap_options** options);
SEEDMAP_API void seedmap_options_free(seedmap_options* options);
SEEDMAP_API seedmap_status seedmap_options_file(seedmap_options* options, const char* path,
                                                const void* bytes, size_t size);
SEEDMAP_API seedmap_status seedmap_options_set(seedmap_options* options, const char* assignment);
SEEDMAP_API seedmap_status seedmap_options_accept_changes(seedmap_options* options);
SEEDMAP_API seedmap_status seedmap_options_cache_bytes(seedmap_options* options, size_t bytes);
SEEDMAP_API seedmap_status seedmap_options_params(seedmap_options* options, const char* path);

/* Returns 0 if there is no such file. The bytes must last until its next call, or until
 * seedmap_source_open returns; only that calls it. `context` may be null. */
typedef int32_t (*seedmap_reader)(void* context, const char* path, const void** bytes,
                                  size_t* size);
SEEDMAP_API seedmap_status seedmap_options_reader(seedmap_options* options, seedmap_reader read,
                                                  void* context);

/* A parameter file, a preset, a manifest or a save. `options` may be null. */
typedef struct seedmap_source seedmap_source;

SEEDMAP_API seedmap_status seedmap_source_open(const char* name, const seedmap_options* options,
                                               seedmap_source** source);
SEEDMAP_API void seedmap_source_free(seedmap_source* source);
SEEDMAP_API seedmap_status seedmap_source_describe(const seedmap_source* source, char** json);
SEEDMAP_API seedmap_status seedmap_source_value_name(const seedmap_source* source,
                                                     const char* layer, int32_t value, char** name);

typedef struct seedmap_key {
  uint32_t seed;
  uint32_t tick;
  int32_t floor; /* From 1, or 0 for none. */
} seedmap_key;

typedef struct seedmap_window {
  int32_t x, y, width, height;
} seedmap_window;

typedef struct seedmap_world seedmap_world;
typedef struct seedmap_map seedmap_map;

/* A null `key` is the one that a manifest or a save recorded. */
SEEDMAP_API seedmap_status seedmap_world_open(const seedmap_source* source, const seedmap_key* key,
                                              seedmap_world** world);
SEEDMAP_API void seedmap_world_free(seedmap_world* world);
SEEDMAP_API seedmap_status seedmap_world_key(const seedmap_world* world, seedmap_key* key);
SEEDMAP_API seedmap_status seedmap_world_set_tick(seedmap_world* world, uint32_t tick);
SEEDMAP_API seedmap_status seedmap_world_set_floor(seedmap_world* world, int32_t floor);
SEEDMAP_API seedmap_status seedmap_world_window(const seedmap_world* world, int32_t x, int32_t y,
                                                int32_t width, int32_t height, seedmap_map** map);
SEEDMAP_API seedmap_status seedmap_world_chunk(const seedmap_world* world, int32_t x, int32_t y,
                                               seedmap_map** map);
/* A JSON list of sites, nearest first, as in map.json. A null or empty `type` takes any. */
SEEDMAP_API seedmap_status seedmap_world_locate(const seedmap_world* world, const char* layer,
                                                int32_t x, int32_t y, const char* type,
                                                int32_t limit, char** json);
SEEDMAP_API seedmap_status seedmap_world_edit(seedmap_world* world, const char* layer, int32_t x,
                                              int32_t y, const char* value);
/* A null or empty `which` takes all objects of the cell. */
SEEDMAP_API seedmap_status seedmap_world_take(seedmap_world* world, const char* layer, int32_t x,
                                              int32_t y, const char* which);
/* `json` is a number, true, false, or a text in quotes. */
SEEDMAP_API seedmap_status seedmap_world_set_property(seedmap_world* world, const char* layer,
                                                      int32_t x, int32_t y, const char* which,
                                                      const char* key, const char* json);
SEEDMAP_API seedmap_status seedmap_world_game(const seedmap_world* world, char** json);
SEEDMAP_API seedmap_status seedmap_world_set_game(seedmap_world* world, const char* json);
SEEDMAP_API seedmap_status seedmap_world_save(const seedmap_world* world, const char* folder,
                                              char** text);

SEEDMAP_API void seedmap_map_free(seedmap_map* map);
SEEDMAP_API seedmap_status seedmap_map_window(const seedmap_map* map, seedmap_window* window);
/* `count` must be the window's width times its height. */
SEEDMAP_API seedmap_status seedmap_map_cells(const seedmap_map* map, const char* layer,
                                             int32_t* cells, size_t count);
/* A JSON list, as in map.json. */
SEEDMAP_API seedmap_status seedmap_map_objects(const seedmap_map* map, const char* layer,
                                               char** json);
/* A JSON list of texts, in the same order. */
SEEDMAP_API seedmap_status seedmap_map_object_ids(const seedmap_map* map, const char* layer,
                                                  char** json);

typedef struct seedmap_picture {
  int32_t width, height;
  uint8_t* rgba;
} seedmap_picture;

SEEDMAP_API seedmap_status seedmap_map_picture(const seedmap_map* map, int32_t scale,
                                               seedmap_picture* picture);
/* `rgba` is null if the value shows nothing. */
SEEDMAP_API seedmap_status seedmap_source_sprite(const seedmap_source* source, const char* layer,
                                                 int32_t value, seedmap_picture* picture,
                                                 int32_t* x, int32_t* y);
/* Frees its pixels. */
SEEDMAP_API void seedmap_picture_free(seedmap_picture* picture);

/* Start one as {seed, 0}. To restore it, keep its two numbers. */
typedef struct seedmap_stream {
  uint32_t seed, position;
} seedmap_stream;

SEEDMAP_API seedmap_status seedmap_stream_labelled(const seedmap_stream* stream, const char* label,
                                                   seedmap_stream* labelled);
SEEDMAP_API seedmap_status seedmap_stream_next(seedmap_stream* stream, uint32_t* draw);
SEEDMAP_API seedmap_status seedmap_stream_integer(seedmap_stream* stream, int32_t low, int32_t high,
                                                  int32_t* number);
SEEDMAP_API seedmap_status seedmap_stream_chance(seedmap_stream* stream, double probability,
                                                 int32_t* happens);
SEEDMAP_API seedmap_status seedmap_stream_pick(seedmap_stream* stream, uint32_t count,
                                               uint32_t* index);
SEEDMAP_API seedmap_status seedmap_stream_weighted_pick(seedmap_stream* stream,
                                                        const double* weights, size_t count,
                                                        uint32_t* index);
SEEDMAP_API seedmap_status seedmap_stream_roll(seedmap_stream* stream, const char* dice,
                                               int32_t* sum);
SEEDMAP_API seedmap_status seedmap_stream_shuffle(seedmap_stream* stream, int32_t* items,
                                                  size_t count);

/* The streams that a save holds. */
SEEDMAP_API seedmap_status seedmap_world_stream(const seedmap_world* world, const char* label,
                                                seedmap_stream* stream);
SEEDMAP_API seedmap_status seedmap_world_set_stream(seedmap_world* world, const char* label,
                                                    const seedmap_stream* stream);
/* A JSON list of items, as in map.json. */
SEEDMAP_API seedmap_status seedmap_world_roll_loot(const seedmap_world* world, const char* stage,
                                                   const char* table, seedmap_stream* stream,
                                                   int32_t offer, char** json);

#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-use-using, readability-identifier-naming) */
