SEEDMAP ?= seedmap
WORLDS := worlds/desert.json worlds/marsh.json

# A failed batch writes an index too, which must not pass for an up-to-date one.
.DELETE_ON_ERROR:

maps/index.json: $(WORLDS) Makefile
	"$(SEEDMAP)" batch $(WORLDS) --seeds 1..4 --size 48x32 -o maps --depfile maps.d

# Names the tables and art that the worlds lead to.
-include maps.d
