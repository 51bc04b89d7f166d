/* Prints the first tile of a chunk, a roll of the dice, and a save with one edit. */
#include <seedmap/seedmap.h>
#include <stdio.h>
#include <stdlib.h>

static void check(seedmap_status status) {
  if (status == SEEDMAP_OK) return;
  fprintf(stderr, "%s\n", seedmap_error());
  exit(1);
}

int main(void) {
  const seedmap_key key = {.seed = 12345};
  seedmap_source* source;
  seedmap_world* world;
  check(seedmap_source_open("overworld", NULL, &source));
  check(seedmap_world_open(source, &key, &world));

  seedmap_map* chunk;
  int32_t ground[32 * 32];
  char* name;
  check(seedmap_world_chunk(world, 3, -7, &chunk));
  check(seedmap_map_cells(chunk, "ground", ground, 32 * 32));
  check(seedmap_source_value_name(source, "ground", ground[0], &name));
  printf("%d %s\n", ground[0], name);

  seedmap_stream loot = {12345, 0};
  int32_t sum;
  check(seedmap_stream_labelled(&loot, "loot", &loot));
  check(seedmap_stream_roll(&loot, "3d6", &sum));
  printf("%d\n", sum);

  char* save;
  check(seedmap_world_edit(world, "decor", 3, 7, "props/oak"));
  check(seedmap_world_save(world, ".", &save));
  fputs(save, stdout);

  seedmap_text_free(save);
  seedmap_text_free(name);
  seedmap_map_free(chunk);
  seedmap_world_free(world);
  seedmap_source_free(source);
}
